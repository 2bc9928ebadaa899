import { expect, test } from 'vitest';
import { RECENT_KEYS, createRecent, recall, remember } from '../../core/sim/recent';
import { consumer, producer, start } from '../run/labs';

function settleInOrder(keys, tags) {
  const clients = [
    producer({ keys: keys.map((key) => ({ key })), keyOrder: 'in-turn' }),
    consumer({ byHand: true, prefetch: 0 }),
  ];
  const lab = start({ clients });
  lab.publish(tags.length);
  lab.wait(100);
  for (const deliveryTag of tags) lab.input({ type: 'settle', client: 'c', deliveryTag, settlement: 'ack' });
  return [...lab.run.world.trace.ledger.tallies.values()].map(({ key, count }) => `${key}: ${count}`);
}

test.each([
  [['a'], [1, 2, 3], []],
  [['a'], [2, 3, 1], ['a: 1']],
  [['a'], [3, 2, 1], ['a: 2']],
  [['a', 'b'], [2, 4, 1, 3], []],
  [['a', 'b'], [4, 1, 2, 3], ['b: 1']],
  [
    ['a', 'b'],
    [4, 3, 2, 1],
    ['b: 1', 'a: 1'],
  ],
])('with the keys %j, processing in the order %j counts %j', (keys, tags, counted) => {
  expect(settleInOrder(keys, tags)).toEqual(counted);
});

test('two producers promise each other no order', () => {
  const lab = start({ clients: [producer(), producer({ name: 'other' }), consumer({ byHand: true, prefetch: 0 })] });
  lab.publish();
  lab.publish(1, undefined, 'other');
  lab.wait(100);
  for (const deliveryTag of [2, 1]) lab.input({ type: 'settle', client: 'c', deliveryTag, settlement: 'ack' });
  expect(lab.totals()).toMatchObject({ processed: 2, reordered: 0 });
});

test('what the ledger remembers is bounded, and holds the latest', () => {
  const recent = createRecent();
  const last = 2.5 * RECENT_KEYS;
  for (let key = 1; key <= last; key++) remember(recent, key, key);
  expect(recent.newer.size + recent.older.size).toBeLessThan(2 * RECENT_KEYS);
  expect([1, last - RECENT_KEYS, last].map((key) => recall(recent, key))).toEqual([
    undefined,
    last - RECENT_KEYS,
    last,
  ]);
});
