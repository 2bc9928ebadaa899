import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playDemo } from '../../core/advice/demo';
import { findingsIn, review, showingOf, withFixes } from '../../core/advice/review';
import { RULES } from '../../core/advice/rules';
import { labSchema } from '../../core/lab/lab';
import { wordAdvice, wordFix } from '../../core/present/advice';
import { LANGUAGES, translator } from '../../core/present/language';
import { plainText } from '../../core/present/phrase';
import { createRun } from '../../core/run/run';
import { binding, consumer, exchange, queue, toQueue } from '../run/labs';
import { bounded, deadLetters, delayed, design, inCluster, policy, quorum, sender, through } from './labs';

const reading = (fields) => ({ clients: [sender(), consumer(fields)] });
const sending = (fields) => ({ clients: [sender(fields), consumer()] });
const subscribing = (type, routingKey) => ({
  queues: [],
  exchanges: [exchange('x', type)],
  clients: [
    sender({ targets: [{ exchange: 'x' }] }),
    consumer({ queues: [], subscriptions: [{ exchange: 'x', routingKey }] }),
  ],
});
const ttls = (...values) => values.map((expiration) => ({ key: 'k', properties: { expiration } }));
const delaying = (...values) => ({
  queues: [bounded('wait', deadLetters('', 'q')), bounded('q')],
  ...sending({ targets: toQueue('wait'), keys: ttls(...values) }),
});
const retrying = [
  bounded('q', deadLetters('', 'wait')),
  queue('wait', { 'x-message-ttl': 2000, ...deadLetters('', 'q') }),
];
const shadowing = (definition, pattern = '^q$') => [
  policy('low', '^[qx]$', definition),
  policy('high', pattern, { expires: 1e9 }, 1),
];
const AT_LEAST_ONCE = { 'x-dead-letter-strategy': 'at-least-once' };

/** The case, the design that has it and nothing else, what the trace shows, and the cure where there is no fix. */
const FLAWS = [
  ['auto-ack', reading({ ack: 'auto' }), { type: 'abandoned', noAck: true, cause: 'crashed' }],
  ['no-confirms', sending({ confirms: false }), { type: 'discarded', cause: 'link-cut' }],
  [
    'transient-queue',
    { queues: [bounded('q', {}, { durable: false })] },
    { type: 'dropped', cause: 'transient-queue' },
  ],
  ['transient-queue', { queues: [bounded('q', {}, { durable: false })], clients: [] }, { cause: 'transient-queue' }],
  ['transient-messages', through('topic', 'a.#', 'a.b', { persistent: false }), { cause: 'transient-message' }],
  ['transient-messages', delayed('topic', 'a.#', 'a.b', { persistent: false }), { cause: 'transient-message' }],
  [
    'delayed-unroutable',
    delayed('direct', 'k', 'typo'),
    { type: 'routed', copies: [] },
    delayed('direct', 'typo', 'typo'),
  ],
  [
    'delayed-returned',
    delayed('direct', 'k', 'k', { mandatory: true }),
    { mandatory: true, copies: [{ queue: 'x', delayMs: 10_000 }] },
  ],
  [
    'delayed-alternate',
    {
      ...delayed('direct', 'k', 'k'),
      exchanges: [
        exchange('x', 'x-delayed-message', { arguments: { 'x-delayed-type': 'direct', 'alternate-exchange': 'ae' } }),
        exchange('ae', 'fanout'),
      ],
      bindings: [binding('x', 'q', 'k'), binding('ae', 'q')],
    },
    { type: 'enqueued', queue: 'q' },
  ],
  ['direct-wildcard', delayed('direct', 'a.*', 'a.*'), { type: 'routed', copies: [] }],
  ['partial-wildcard', delayed('topic', 'a.b*', 'a.b*'), { type: 'routed', copies: [] }],
  ['dead-letter-missing', { queues: [bounded('q', deadLetters('dlx'))] }, { cause: 'dead-letter-exchange-missing' }],
  ['dead-letter-missing', { policies: [policy('p', '^q$', { 'dead-letter-exchange': 'dlx' })] }, { type: 'dropped' }],
  [
    'dead-letter-missing',
    inCluster(3, {
      queues: [quorum('q', { ...deadLetters('dlx'), ...AT_LEAST_ONCE, 'x-overflow': 'reject-publish' })],
    }),
    { type: 'dead-lettered' },
  ],
  [
    'dead-letter-unbound',
    { queues: [bounded('q', deadLetters('dlx'))], exchanges: [exchange('dlx', 'direct')] },
    { cause: 'dead-letter-unroutable' },
  ],
  ['dead-letter-unbound', { queues: [bounded('q', deadLetters('', 'gone'))] }, { cause: 'dead-letter-unroutable' }],
  [
    'dead-letter-unbound',
    {
      ...through('direct', 'k', 'k'),
      queues: [bounded('q', deadLetters('dlx')), bounded('dead')],
      exchanges: [exchange('x', 'direct'), exchange('dlx', 'direct')],
      bindings: [binding('x', 'q', 'k'), binding('dlx', 'dead', 'dead')],
    },
    { cause: 'dead-letter-unroutable' },
  ],
  [
    'dead-letter-loop',
    {
      queues: [bounded('q', { 'x-message-ttl': 60_000, ...deadLetters('', 'wait') }), retrying[1]],
      ...reading({ onFailure: 'ack' }),
    },
    { type: 'dropped', cause: 'dead-letter-cycle' },
  ],
  [
    'dead-letter-loop',
    { queues: [queue('q', { 'x-message-ttl': 500, ...deadLetters('') })], clients: [] },
    { cause: 'dead-letter-cycle' },
  ],
  [
    'at-most-once',
    inCluster(3, { queues: [quorum('q', { ...deadLetters('', 'dead'), ...AT_LEAST_ONCE }), quorum('dead')] }),
    { type: 'dropped', cause: 'dead-letter-exchange-missing' },
  ],
  ['unroutable', through('direct', 'k', 'k', { mandatory: false }), { type: 'routed', copies: [], mandatory: false }],
  ['unroutable', { ...through('topic', '*.*.*', ''), clients: [] }, { type: 'routed', copies: [] }],
  [
    'unroutable',
    {
      bindings: [binding('amq.topic', 'q', 'k')],
      ...sending({ targets: [{ exchange: 'amq.topic' }], mandatory: false }),
    },
    { type: 'routed', copies: [] },
  ],
  [
    'alternate-missing',
    {
      ...through('direct', 'k', 'k', { mandatory: false }),
      policies: [policy('ae', '^x$', { 'alternate-exchange': 'ae' })],
    },
    { type: 'routed', copies: [] },
  ],
  ['no-such-queue', sending({ targets: [...toQueue('q'), ...toQueue('qq')], mandatory: false }), { copies: [] }],
  ['direct-wildcard', through('direct', 'log.*', 'log.info'), { type: 'routed', copies: [] }],
  ['direct-wildcard', subscribing('direct', 'log.#'), { type: 'routed', copies: [] }],
  ['partial-wildcard', through('topic', 'log.e*', 'log.error'), { type: 'routed', copies: [] }],
  ['partial-wildcard', subscribing('topic', 'log*'), { type: 'routed', copies: [] }],
  [
    'stream-consumer',
    { queues: [queue('q', { 'x-queue-type': 'stream', 'x-max-age': '1D' })], ...reading({ ack: 'auto' }) },
    { type: 'closed', client: 'c' },
  ],
  ['unread', { clients: [sender()] }, { type: 'enqueued', queue: 'q' }],
  [
    'unfed',
    { queues: [bounded('q'), bounded('idle')] },
    { type: 'routed', copies: [expect.objectContaining({ queue: 'q' })] },
    {
      queues: [bounded('q'), bounded('idle')],
      clients: [sender({ targets: [...toQueue('q'), ...toQueue('idle')] }), consumer({ queues: ['q', 'idle'] })],
    },
  ],
  ['requeue-loop', reading({ onFailure: 'requeue' }), { type: 'delivered', redelivered: true }],
  ['retry-loop', { queues: retrying }, { type: 'delivered', queue: 'q', message: expect.objectContaining({ id: 1 }) }],
  ['policy-shadowed', { policies: shadowing({ 'message-ttl': 5000 }) }, { type: 'delivered' }],
  [
    'policy-shadowed',
    { queues: [queue('q', { 'x-message-ttl': 1e6 })], policies: shadowing({ 'max-length': 3 }) },
    { type: 'enqueued' },
  ],
  [
    'policy-shadowed',
    {
      queues: [bounded('q'), bounded('dead')],
      clients: [],
      policies: shadowing({ 'dead-letter-exchange': '', 'dead-letter-routing-key': 'dead' }, '.'),
    },
    { type: 'dropped', cause: 'rejected' },
  ],
  [
    'mirroring',
    inCluster(3, {
      profile: '3.13',
      queues: [bounded('q')],
      policies: [policy('ha', '^q$', { 'ha-mode': 'all', 'ha-sync-batch-size': 5, 'message-ttl': 1e6 })],
    }),
    { type: 'refused', reason: expect.stringContaining('not recognised') },
  ],
  ['ttl-order', delaying('9000', '1000'), { type: 'dead-lettered', reason: 'expired', atMs: 10_800 }],
  ['few-nodes', { queues: [quorum('q')] }, { type: 'node', change: 'killed' }],
  [
    'single-member',
    { queues: [quorum('q', { 'x-quorum-initial-group-size': 1 })], clients: [] },
    { type: 'published' },
  ],
  ['few-nodes', inCluster(2), { type: 'published' }],
  [
    'even-members',
    inCluster(5, { queues: [quorum('q', { 'x-quorum-initial-group-size': 4 })] }),
    { type: 'published' },
  ],
  ['one-home', inCluster(3, { queues: [bounded('q')] }), { type: 'confirmed', ack: false }],
  ['one-node-known', inCluster(3, { clients: [inCluster(3).clients[0], consumer()] }), { change: 'disconnected' }],
  ['no-prefetch', reading({ prefetch: 0 }), { type: 'received', message: expect.objectContaining({ id: 30 }) }],
  ['unbounded', { queues: [queue('q')] }, { type: 'blocked', alarms: ['memory'] }],
];

/** What these come to is in no trace: a setting that does nothing, or more than a run can hold. */
const UNSEEN_FLAWS = [
  ['ignored-setting', { queues: [bounded('q', { 'x-queue-mode': 'lazy', 'x-queue-version': 1 })] }],
  ['ignored-setting', { policies: [policy('lazy', '.', { 'queue-mode': 'lazy' })] }],
  ['policy-never-wins', { policies: [policy('low', '.', { expires: 1e8 }), policy('high', '.', { expires: 1e9 }, 1)] }],
  ['no-retention', { queues: [queue('q', { 'x-queue-type': 'stream' })] }],
];

/** Growing the cluster makes it matter which nodes the clients know. */
const casesIn = (lab, before = lab) =>
  review(lab)
    .map((finding) => finding.case)
    .filter((each) => each !== 'one-node-known' || lab.nodes.length === before.nodes.length);

function expectCured(lab, finding) {
  const fixed = withFixes(lab, [finding.id]);
  expect(labSchema.parse(fixed)).toEqual(fixed);
  expect([...createRun(fixed).refusals]).toEqual([]);
  expect(casesIn(fixed, lab)).toEqual([]);
  return fixed;
}

describe('a flaw is found, its failure happens, and its fix ends both', () => {
  test.each(FLAWS)('%s (%#)', (name, fields, sign, cure = undefined) => {
    const lab = design(fields);
    expect(casesIn(lab)).toEqual([name]);
    const [finding] = findingsIn(lab);
    expect(playDemo(finding.demo(lab), '/')).toMatchObject(sign);
    const cured = finding.fix ? expectCured(lab, finding) : cure && design(cure);
    if (cured) expect(playDemo(finding.demo(cured), '/')).toBeUndefined();
  });

  test.each(UNSEEN_FLAWS)('%s, which has nothing to show (%#)', (name, fields) => {
    const lab = design(fields);
    expect(review(lab)).toMatchObject([{ case: name, canShow: false }]);
    expectCured(lab, review(lab)[0]);
  });
});

test('every rule is shown to fail above, and every finding has all its words in both languages', () => {
  const findings = [...FLAWS, ...UNSEEN_FLAWS].flatMap(([, fields]) => review(design(fields)));
  expect(new Set(findings.filter(({ canShow }) => canShow).map(({ rule }) => rule))).toEqual(
    new Set(Object.keys(RULES)),
  );
  for (const t of LANGUAGES.map(translator)) {
    const texts = findings.map((finding) => `${plainText(wordAdvice(t, finding, '/'))} ${wordFix(t, finding) ?? ''}`);
    expect(texts.filter((text) => /\{\{|undefined|advice\./.test(text))).toEqual([]);
  }
});

test('every rule names a lesson that exists', () => {
  const ids = readdirSync('lessons', { recursive: true }).map((path) => basename(path));
  expect(Object.values(RULES).flatMap(({ lesson }) => (ids.includes(lesson) ? [] : lesson))).toEqual([]);
});

test('Show me stops at the failure, with only the inputs that lead to it', () => {
  const lab = design(sending({ confirms: false }));
  const { journal, atMs, messageId } = showingOf(lab, review(lab)[0].id);
  expect(journal.map(({ input }) => input.type)).toEqual(['publish', 'client-link']);
  expect([atMs, messageId]).toEqual([1400, 1]);
});

test('fixes that meet in one place make one sound lab', () => {
  const lab = design({ queues: ['a', 'b'].map((name) => queue(name, deadLetters('dlx'))), clients: [] });
  const ids = review(lab).map(({ id }) => id);
  const fixed = withFixes(lab, ids);
  expect([ids.length, fixed.definitions.exchanges.length, review(fixed)]).toEqual([4, 1, []]);
});

test('quorum queues that lack only nodes are one finding, whose fix leaves their declarations alone', () => {
  const names = ['q', 'r', 's'];
  const lab = design({
    queues: names.map((name) => quorum(name)),
    clients: [sender({ targets: names.flatMap(toQueue) }), consumer({ queues: names })],
  });
  expect(casesIn(lab)).toEqual(['few-nodes']);
  const fixed = withFixes(lab, [review(lab)[0].id]);
  expect(fixed.nodes).toHaveLength(3);
  expect(fixed.definitions).toBe(lab.definitions);
});

test.each([
  ['drops them in silence', {}, 'keep-newest'],
  ['drops them on the way by its name', deadLetters('', 'dead'), 'keep-newest'],
  ['keeps them until they are taken', { ...AT_LEAST_ONCE, 'x-overflow': 'reject-publish' }, 'limit-length'],
])('the limit for a queue of dead letters, where a refusal %s', (_what, table, fix) => {
  const queues = [quorum('q', { ...deadLetters('dlx'), ...table }), queue('dead')];
  const lab = design({
    queues,
    exchanges: [exchange('dlx', 'fanout')],
    bindings: [binding('dlx', 'dead')],
    clients: [],
  });
  expect(review(lab).filter(({ rule }) => rule === 'unbounded')).toMatchObject([{ fix }]);
});
