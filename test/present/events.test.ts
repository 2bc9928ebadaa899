import { describe, expect, test } from 'vitest';
import { filterEvents } from '../../core/present/event-filter';
import { itemsOf, methodOf, toneOf } from '../../core/present/event-kinds';
import { wordEvent } from '../../core/present/events';
import { translator } from '../../core/present/language';
import { phrase, plainText } from '../../core/present/phrase';

const en = translator('en');
const zh = translator('zh-CN');

const message = { id: 7, parentId: 3, exchange: 'orders', routingKey: 'a.b' };
const copy = { message, queue: 'q', copyId: 1 };
const delivery = { ...copy, client: 'c' };
const binding = { source: 'orders', destination: 'q', destinationType: 'queue', routingKey: '', arguments: {} };
const sent = { ...delivery, because: 'turn', prefetch: 2, held: 1 };
const routed = (...queues) => ({
  message,
  visits: [{ exchange: 'orders' }],
  copies: queues.map((queue) => ({ queue })),
});

const event = (type, fields) => ({ id: 1, atMs: 100, causeId: 0, vhost: '/', type, ...fields });
const said = (t, given) => Object.values(wordEvent(t, given)).filter(Boolean).map(plainText).join(' / ');

const SAMPLES = [
  ['published', { message, client: 'p' }, 'p published message 7 to orders / with the routing key a.b'],
  [
    'discarded',
    { message, client: 'p', cause: 'node-down' },
    'The broker never took message 7 from p / the node was down',
  ],
  ['routed', routed('q'), 'orders routed message 7 to q'],
  ['routed', routed('q', 'r'), 'orders routed message 7 to 2 queues / q, r'],
  ['routed', { ...routed(), mandatory: true }, /^orders found no queue for message 7 \/ it is mandatory/],
  ['routed', routed(), /nobody is told$/],
  ['returned', { message, client: 'p' }, /^The broker returned message 7 to p \/ 312 NO_ROUTE/],
  ['confirmed', { message, client: 'p', ack: true }, /^The broker confirmed message 7 to p/],
  ['confirmed', { message, client: 'p', ack: false }, /^The broker nacked message 7 to p/],
  ['enqueued', { ...copy, expiresAtMs: 1600 }, 'q stored message 7 / its TTL runs out after 1.5 s'],
  ['delivered', sent, /^q sent message 7 to c \/ its turn.*; 1 of 2 prefetch slots was free$/],
  ['delivered', { ...sent, redelivered: true, prefetch: 0 }, /^q redelivered .* no prefetch limit$/],
  ['delivered', { ...sent, noAck: true }, /forgets the message at once$/],
  ['delivered', { ...sent, because: 'get' }, 'q sent message 7 to c / it asked, with basic.get'],
  ['received', { ...delivery, redelivered: true }, 'c received message 7, marked redelivered / from q'],
  ['worked', { ...delivery, ok: false }, 'c failed to process message 7'],
  ['settled', { ...delivery, settlement: 'requeue' }, 'c nacked message 7, with requeue'],
  ['acked', delivery, 'q got the ack for message 7'],
  ['abandoned', { ...delivery, cause: 'crashed', noAck: true }, /^c crashed before finishing .* already forgotten it$/],
  ['requeued', { ...delivery, cause: 'recover' }, 'q took message 7 back / c sent basic.recover'],
  ['dead-lettered', { ...copy, reason: 'expired', exchange: 'dlx' }, 'q dead-lettered message 7 to dlx / expired in q'],
  ['dropped', { ...copy, cause: 'purged' }, 'q dropped message 7 / q was purged'],
  ['answered', { message, client: 'p', requestId: 3, waitedMs: 20 }, /answer to message 3 \/ the call took 20 ms$/],
  ['answered', { message, client: 'p', requestId: 2 }, /answer to message 2 \/ wrongly: it answers message 3$/],
  ['answered', { message, client: 'p' }, /^p threw message 7 away/],
  ['logged', { ...copy, node: 'n1', index: 6 }, /^n1 wrote message 7 to the log of q \/ as entry 6/],
  ['committed', { ...copy, index: 6, holders: ['n1', 'n2'], memberCount: 3 }, /2 of 3 members have entry 6 on disk$/],
  ['overwritten', { ...copy, node: 'n1', index: 6 }, /^n1 removed message 7 .* entry 6 was never committed/],
  ['resent', { ...copy, node: 'n3', leader: 'n2' }, /^n3 sent message 7 to n2 again/],
  ['role', { queue: 'q', node: 'n2', role: 'leader', term: 2 }, 'n2 became the leader of q / in term 2'],
  ['member', { queue: 'q', node: 'n2', change: 'added' }, 'q gained a member on n2'],
  ['signal', { queue: 'q', node: 'n3', to: 'n2', kind: 'vote-granted' }, 'n3 voted for n2 in q'],
  ['unanswered', { message, client: 'p' }, 'p gave up waiting for a reply to message 7'],
  ['declared', { kind: 'queue', name: 'q', client: 'c' }, 'c declared queue q'],
  ['deleted', { kind: 'queue', name: 'q', cause: 'owner-left' }, /^The broker deleted queue q \/ it is exclusive/],
  ['recreated', { kind: 'exchange', name: 'x' }, /^Warren recreated exchange x/],
  ['refused', { kind: 'policy', name: 'x', reason: 'No' }, 'The broker refused policy x / No'],
  [
    'refused',
    { kind: 'queue', name: 'q', request: 'purge', cause: 'queue-down' },
    'q could not be purged / it is not running on its home node',
  ],
  ['bound', { binding }, 'q was bound to orders / with the binding key ""'],
  ['unbound', { binding }, /^q was unbound from orders/],
  ['policy-set', { name: 'ttl' }, 'Policy ttl was set'],
  ['policy-deleted', { name: 'ttl' }, 'Policy ttl was deleted'],
  ['subscribed', { client: 'c', queue: 'q' }, 'c subscribed to q'],
  ['cancelled', { client: 'c', queue: 'q', by: 'broker' }, 'The broker cancelled the subscription of c to q'],
  [
    'closed',
    { client: 'c', scope: 'channel', replyCode: 404, replyText: 'NOT_FOUND' },
    /channel of c \/ 404 NOT_FOUND$/,
  ],
  ['node', { node: 'rabbit@node1', change: 'killed' }, 'rabbit@node1 was killed'],
  ['client', { client: 'c', change: 'crashed' }, 'c crashed'],
];

describe('wording an event', () => {
  test.each(SAMPLES)('%s, case %#, reads well in both languages', (type, fields, english) => {
    const given = event(type, fields);
    expect(said(en, given)).toEqual(typeof english === 'string' ? english : expect.stringMatching(english));
    expect(said(zh, given)).toMatch(/\p{Script=Han}/u);
    expect(said(zh, given)).not.toMatch(/\{\{|undefined|insight\.| {2}/);
  });

  test('a story calls its message "it"', () => {
    const acked = event('settled', { ...delivery, settlement: 'ack' });
    expect(plainText(wordEvent(en, acked, { inStory: true }).text)).toBe('c acked it');
  });

  test('the default exchange has a name, with a capital where it leads', () => {
    const nameless = { ...message, exchange: '' };
    expect(said(en, event('routed', { ...routed('q'), message: nameless }))).toMatch(/^The default exchange routed/);
    expect(said(en, event('published', { message: nameless, client: 'p' }))).toMatch(/to the default exchange/);
  });

  test.each(['<b>x</b>', '{{queue}}', '$t(app.undo)', '$&', '\u0000queue\u0000', '订单 / 1'])(
    '%j stays a name',
    (client) => {
      expect(phrase(en, 'insight.event.subscribed', { client, queue: 'q' })).toEqual([
        { text: client, style: 'name' },
        { text: ' subscribed to ' },
        { text: 'q', style: 'name' },
      ]);
    },
  );
});

describe('finding events', () => {
  const events = [
    event('published', { message, client: 'Shop' }),
    event('routed', { ...routed(), message: { ...message, id: 70 } }),
    event('settled', { ...delivery, settlement: 'ack' }),
    event('bound', { binding }),
  ];
  const found = (filter) => filterEvents(events, { group: 'all', search: '', ...filter }).map(({ type }) => type);

  test('by kind', () => {
    expect(found({ group: 'problems' })).toEqual(['routed']);
    expect(found({ group: 'topology' })).toEqual(['bound']);
  });

  test('by every word typed, whatever its case', () => {
    expect(found({ search: ' shop  A.B ' })).toEqual(['published']);
    expect(found({ search: 'basic.ack' })).toEqual(['settled']);
  });

  test('#7 finds message 7 and not message 70', () => {
    expect(found({ search: '#7' })).toEqual(['published', 'settled']);
  });

  test('by what is selected', () => {
    expect(found({ about: { keys: ['queue/%2F/q'] } })).toEqual(['settled', 'bound']);
    expect(found({ about: { keys: [], messageId: 70 } })).toEqual(['routed']);
  });

  test('an event leads to its own item before its client', () => {
    expect(itemsOf(event('declared', { kind: 'queue', name: 'q', client: 'c' }))).toEqual(['queue/%2F/q', 'client/c']);
  });

  test('a poller gets basic.get-ok, and a reply to the wrong call is a problem', () => {
    expect(methodOf(event('delivered', { ...sent, because: 'get' }))).toBe('basic.get-ok');
    expect(toneOf(event('answered', { message, requestId: 2 }))).toBe('bad');
  });
});
