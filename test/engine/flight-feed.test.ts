import { expect, test } from 'vitest';
import { createEngine } from '../../core';
import { MAX_IN_SIGHT } from '../../core/engine/flight-feed';
import { labOf, producer } from '../run/labs';

/** Plays for as long as one hop takes, with four producers that take turns. */
function played(ratePerSecond, speed = 1) {
  const updates = [];
  const engine = createEngine({ lessons: [], emit: (update) => updates.push(update) });
  const clients = [...'abcd'].map((name) => producer({ name, shape: 'steady', ratePerSecond: ratePerSecond / 4 }));
  engine.send({ type: 'open', lab: labOf({ paceMs: 400, clients }) });
  engine.send({ type: 'speed', speed });
  engine.send({ type: 'play' });
  for (let tick = 0; tick < 13; tick++) engine.tick(30 / speed);
  return { engine, updates, flights: updates.flatMap(({ flights = [] }) => flights) };
}

test('the window is told of each of 5,000 messages on their way, also after a jump', () => {
  const { engine, updates, flights } = played(13_000);
  expect(flights.length).toBeGreaterThan(5000);
  expect(new Set(flights.map(({ messageId }) => messageId)).size).toBe(engine.live.world.ids.message);
  engine.send({ type: 'seek', to: { atMs: 380 } });
  expect(updates.at(-1).flights).toEqual(flights.filter(({ departsMs }) => departsMs <= 380));
  expect(updates.some(({ thinned }) => thinned)).toBe(false);
});

test('of more than it can draw it gets a sample, in which no producer is missing', () => {
  const { updates, flights } = played(16_000, 10);
  const { thinned, flights: sample } = updates.at(-1);
  expect(thinned).toBe(true);
  expect(flights.length).toBeLessThan(MAX_IN_SIGHT / 4);
  expect(new Set(sample.map(({ path }) => path[0])).size).toBe(4);
});
