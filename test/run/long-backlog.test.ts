// A backlog of more than some 10,000 messages is packed, and gives back equal entries in place of the same ones.
import { expect, test } from 'vitest';
import { queueContents } from '../../core/control/live';
import { drive } from '../history/driving';
import { expectBalance } from '../simulation/balance';
import { consumer, labOf, producer, queue, start } from './labs';

const BURST = 5500;
const COUNT = 2 * BURST;
const BODIES = Array.from({ length: COUNT }, (_, index) => `message ${index + 1}`);
const NODES = [1, 2, 3].map((number) => ({ name: `rabbit@node${number}` }));
const durable = (name, table = {}) => queue(name, table, { durable: true });
const sender = producer({ persistent: true, confirms: true, headers: { shop: 'north' } });

function filled(fields) {
  const lab = start({ clients: [sender], ...fields });
  lab.wait(100);
  lab.publish(BURST);
  lab.publish(BURST);
  lab.wait(500);
  return lab;
}

const readyIn = ({ world }, name) => queueContents(world, '/', name, Infinity).ready.map(({ message }) => message);
const bodiesIn = (run, name) =>
  readyIn(run, name)
    .map(({ body }) => body)
    .join();

test('a long backlog outlasts a crash, and is then purged', () => {
  const { run, node, wait, input, totals } = filled({ queues: [durable('q')] });
  node('kill');
  node('start');
  wait(30_000);
  expect(bodiesIn(run, 'q')).toBe(BODIES.join());
  input({ type: 'purge', vhost: '/', queue: 'q' });
  node('restart');
  wait(30_000);
  expect(readyIn(run, 'q')).toEqual([]);
  expect(totals()).toMatchObject({ published: COUNT, waiting: 0 });
  expectBalance(run);
});

test('a long backlog expires into a dead-letter queue, whole and in order', () => {
  const dying = { 'x-message-ttl': 1000, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' };
  const { run, wait, totals } = filled({ queues: [durable('q', dying), durable('dead')] });
  wait(2000);
  expect(bodiesIn(run, 'dead')).toBe(BODIES.join());
  expect(readyIn(run, 'dead')[10_600].properties.headers).toMatchObject({
    shop: 'north',
    'x-death': [{ queue: 'q', reason: 'expired' }],
  });
  expect(totals()).toMatchObject({ deadLettered: COUNT, lost: 0 });
});

test('a quorum queue’s long backlog is read once and in order after its leader has died', () => {
  const reader = consumer({ autostart: false, nodes: ['rabbit@node2'], workMs: 0.01, prefetch: 1000 });
  const queues = [durable('q', { 'x-queue-type': 'quorum' })];
  const { run, node, steer, wait, events, totals } = filled({ nodes: NODES, queues, clients: [sender, reader] });
  node('kill');
  wait(30_000);
  expect(events('role').findLast(({ role }) => role === 'leader')).toMatchObject({ term: 2 });
  expect(bodiesIn(run, 'q')).toBe(BODIES.join());
  steer('c', 'start');
  wait(5000);
  expect(totals()).toMatchObject({ processed: COUNT, waiting: 0, lost: 0, duplicated: 0, reordered: 0 });
});

test('going back finds a long backlog as it was before a purge', () => {
  const { engine, send, act, play } = drive(labOf({ queues: [durable('q')], clients: [sender] }));
  const playTo = (atMs) => {
    while (engine.live.world.nowMs < atMs) play(atMs - engine.live.world.nowMs);
  };
  playTo(100);
  for (const count of [BURST, BURST]) act({ type: 'publish', client: 'p', count });
  playTo(700);
  act({ type: 'purge', vhost: '/', queue: 'q' });
  playTo(800);
  expect(readyIn(engine.live, 'q')).toEqual([]);
  send({ type: 'seek', to: { atMs: 600 } });
  // Acting there makes that moment the live run.
  act({ type: 'rebalance' });
  expect(bodiesIn(engine.live, 'q')).toBe(BODIES.join());
});
