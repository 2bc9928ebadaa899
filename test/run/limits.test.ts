import { expect, onTestFinished, test } from 'vitest';
import { MAX_BACKLOG, createEngine, runLab } from '../../core';
import { consumer, labOf, producer, queue, start } from './labs';

/** The real limits take gigabytes to reach. */
function lowerLimits(limits) {
  const real = { ...MAX_BACKLOG };
  Object.assign(MAX_BACKLOG, limits);
  onTestFinished(() => void Object.assign(MAX_BACKLOG, real));
}

const flood = (fields = {}) => producer({ shape: 'steady', ratePerSecond: 1000, ...fields });
const FLOOD = labOf({ clients: [flood()] });

test('too long a backlog ends a run that has no window', () => {
  lowerLimits({ copies: 1000 });
  expect(runLab(FLOOD, 900).overfullAtMs).toBeUndefined();
  expect(runLab(FLOOD, 3_600_000).overfullAtMs).toBe(1010);
});

test('large bodies reach the limit sooner', () => {
  lowerLimits({ gigabytes: 0.001 });
  expect(runLab(labOf({ clients: [flood({ body: 'x'.repeat(10_000) })] }), 60_000).overfullAtMs).toBe(110);
});

test('what a stream keeps counts, though it has been read', () => {
  lowerLimits({ copies: 1000 });
  const clients = [flood(), consumer({ workMs: 0, prefetch: 100 })];
  const lab = (type) => labOf({ queues: [queue('q', { 'x-queue-type': type })], clients });
  expect(runLab(lab('classic'), 3000).overfullAtMs).toBeUndefined();
  expect(runLab(lab('stream'), 3000).overfullAtMs).toBeLessThan(1100);
});

test('the trace keeps fewer events when bodies are large', () => {
  const lab = start({ clients: [producer({ body: 'x'.repeat(1_000_000) }), consumer({ workMs: 0 })] });
  lab.publish(250);
  expect(lab.events('published')).toHaveLength(200);
});

test('too long a backlog pauses the engine, until a purge makes room', () => {
  lowerLimits({ copies: 1000 });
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
