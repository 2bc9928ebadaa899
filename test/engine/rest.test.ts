import { expect, test } from 'vitest';
import { createEngine, queueKey } from '../../core';
import { consumer, labOf, producer, queue } from '../run/labs';

function playing(fields, rests = true) {
  const updates = [];
  const engine = createEngine({ lessons: [], rests, emit: (update) => updates.push(update) });
  engine.send({ type: 'open', lab: labOf({ paceMs: 400, ...fields }) });
  engine.send({ type: 'play' });
  /** Gives the updates of that time. */
  const wait = (seconds) => {
    const count = updates.length;
    for (let tick = 0; tick < seconds * 4; tick++) engine.tick(250);
    return updates.slice(count);
  };
  return { engine, wait };
}

const PUBLISH = { type: 'publish', client: 'p', count: 1 };

test.each(['classic', 'quorum'])('a run with a %s queue rests when all is done, until it is given work', (type) => {
  const queues = [queue('q', { 'x-queue-type': type })];
  const { engine, wait } = playing({ queues, clients: [producer(), consumer()] });
  const { resting, nowMs } = wait(30).at(-1);
  expect(resting).toBe(true);
  expect(wait(10)).toEqual([]);
  expect(engine.live.world.nowMs).toBe(nowMs);

  engine.send({ type: 'input', input: PUBLISH });
  const updates = wait(30);
  expect(updates[0].resting).toBeUndefined();
  expect(updates.findLast(({ ledger }) => ledger).ledger.totals.processed).toBe(1);
  expect(updates.at(-1).resting).toBe(true);
});

test('it does not rest while a message has yet to expire', () => {
  const { engine, wait } = playing({ queues: [queue('q', { 'x-message-ttl': 20_000 })], clients: [producer()] });
  engine.send({ type: 'input', input: PUBLISH });
  expect(wait(20).some(({ resting }) => resting)).toBe(false);
  expect(wait(2).findLast(({ queues }) => queues).queues[queueKey('/', 'q')].readyCount).toBe(0);
});

test('for real clients its clock goes on unseen, and an input from outside wakes it', () => {
  const { engine, wait } = playing({ clients: [producer()] });
  engine.followWall(true);
  wait(5);
  expect(wait(5)).toEqual([]);
  engine.apply(PUBLISH);
  expect(wait(1).at(-1).nowMs).toBe(11_000);
});

test('an engine that was not asked to rest reports every tick', () => {
  expect(playing({}, false).wait(10)).toHaveLength(40);
});
