import { expect, test, vi } from 'vitest';
import { createEngine, runLab } from '../../core';
import { labOf, producer } from './labs';

// The real limit takes gigabytes to reach.
vi.mock('../../core/run/limits', () => ({
  MAX_BACKLOG: 1000,
  isOverfull: ({ world }) => world.trace.ledger.totals.waiting > 1000,
}));

const FLOOD = labOf({ clients: [producer({ shape: 'steady', ratePerSecond: 1000 })] });

test('too long a backlog ends a run that has no window', () => {
  expect(runLab(FLOOD, 900)).not.toHaveProperty('overfullAtMs');
  expect(runLab(FLOOD, 3_600_000)).toMatchObject({ overfullAtMs: 1100 });
});

test('too long a backlog pauses the engine, until a purge makes room', () => {
  const updates = [];
  const engine = createEngine({ lessons: [], emit: (update) => updates.push(update) });
  engine.send({ type: 'open', lab: FLOOD });
  engine.send({ type: 'play' });
  for (let left = 20; left > 0; left--) engine.tick(100);
  expect(updates.at(-1)).toMatchObject({ nowMs: 1100, overfull: true, playback: { playing: false } });
  engine.send({ type: 'input', input: { type: 'purge', vhost: '/', queue: 'q' } });
  engine.send({ type: 'play' });
  engine.tick(100);
  expect(updates.at(-1)).toMatchObject({ nowMs: 1200, playback: { playing: true } });
});
