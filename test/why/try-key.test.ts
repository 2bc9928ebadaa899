import { expect, test } from 'vitest';
import { hashRun } from '../../core/run/report';
import { delayed } from '../advice/labs';
import { binding, exchange, producer, queue, start } from '../run/labs';
import { ask } from './asking';

const tryKey = (lab, params) => ask(lab, 'tryKey', { vhost: '/', exchange: 'x', key: '', ...params });

const web = {
  queues: ['eu', 'audit', 'rest'].map((name) => queue(name)),
  exchanges: [
    exchange('x', 'topic', { arguments: { 'alternate-exchange': 'ae' } }),
    exchange('y', 'fanout'),
    exchange('ae', 'fanout'),
  ],
  bindings: [
    binding('x', 'eu', '*.eu'),
    { ...binding('x', 'y', 'order.#'), destination_type: 'exchange' },
    binding('y', 'audit'),
    binding('ae', 'rest'),
  ],
  clients: [producer({ targets: [{ exchange: 'x' }] })],
};

test.each([
  ['order.eu', {}, ['eu', 'audit']],
  ['other', {}, ['rest']],
  ['other', { CC: ['a.eu'] }, ['eu']],
])('the key %s with %j goes where a real publish goes, and trying it changes nothing', (key, headers, queues) => {
  const lab = start(web);
  const before = hashRun(lab.run);
  expect(tryKey(lab, { key, headers }).queues).toEqual(queues);
  expect(hashRun(lab.run)).toBe(before);
  lab.publish(1, { key, headers });
  lab.wait(100);
  expect(lab.events('enqueued').map((event) => event.queue)).toEqual(queues);
});

test('of hundreds of bindings, the matches and the nearest misses come first, and the rest can be searched', () => {
  const bindings = Array.from({ length: 600 }, (_, n) => ({
    ...binding('x', 'q'),
    arguments: { shop: n, size: n % 2 },
  }));
  const lab = start({ exchanges: [exchange('x', 'headers')], bindings });
  const headers = { shop: 599, size: 1 };
  const { visits, matches } = tryKey(lab, { headers, limit: 3 });
  expect(visits[0].verdicts.map((verdict) => [verdict.matched, verdict.binding.arguments.size])).toEqual([
    [true, 1],
    [false, 1],
    [false, 1],
  ]);
  expect([visits[0].unlistedCount, matches.length]).toEqual([597, 1]);
  expect(tryKey(lab, { headers, search: 'shop=432' }).visits[0].verdicts).toMatchObject([
    { binding: { arguments: { shop: 432 } } },
  ]);
});

test('a missing exchange has no answer, and a key that AMQP cannot carry is refused', () => {
  const lab = start(web);
  expect(tryKey(lab, { exchange: 'none' })).toBeNull();
  expect(() => tryKey(lab, { key: '键'.repeat(86) })).toThrow('255 bytes');
});

test('a key is followed past its delay', () => {
  const lab = start(delayed('topic', 'a.*', 'a.b'));
  const headers = { 'x-delay': 5000 };
  expect(tryKey(lab, { key: 'a.b', headers })).toMatchObject({
    queues: ['q'],
    visits: [{ delayMs: 5000 }, { via: { by: 'delay' }, matchedCount: 1 }],
    matches: [{ routingKey: 'a.*' }],
  });
  expect(tryKey(lab, { key: 'b', headers }).queues).toEqual([]);
});

test('a property that is hashed is asked for, and leads where a real publish with it goes', () => {
  const names = ['a', 'b', 'c'];
  const lab = start({
    ...web,
    queues: names.map((name) => queue(name)),
    exchanges: [exchange('x', 'x-consistent-hash', { arguments: { 'hash-property': 'correlation_id' } })],
    bindings: names.map((name) => binding('x', name, '1')),
  });
  expect(tryKey(lab).hashedProperties).toEqual(['correlation_id']);
  const drafts = ['1', '2', '3', '4', '5', '6'].map((correlationId) => ({ properties: { correlationId } }));
  const tried = drafts.flatMap((draft) => tryKey(lab, draft).queues);
  for (const draft of drafts) lab.publish(1, draft);
  lab.wait(100);
  expect(tried).toEqual(lab.events('routed').map(({ copies }) => copies[0].queue));
  expect(new Set(tried).size).toBeGreaterThan(1);
});
