import { expect, test } from 'vitest';
import { learn } from './learner';

/** Plays the solution to its end, and says how long that took at the wall and in the run. */
function watchSolution({ send, engine, seen }) {
  send('solve');
  const [startMs, { speed }] = [seen.nowMs, seen.playback];
  let wallMs = 0;
  for (; engine.playing; wallMs += 100) engine.tick(100);
  return { wallMs, speed, runMs: seen.nowMs - startMs };
}

test('long waits are skipped, and the run is the same for it', () => {
  const [watcher, skipper] = [learn('safe-dead-lettering', 'outage'), learn('safe-dead-lettering', 'outage')];
  const { wallMs, speed, runMs } = watchSolution(watcher);
  expect(runMs).toBeGreaterThan(180_000);
  expect(wallMs).toBeLessThanOrEqual(30_000);
  expect(speed).toBe(1);
  skipper.send('solve');
  skipper.send('skip');
  expect(watcher.engine.live.world.trace.ledger).toEqual(skipper.engine.live.world.trace.ledger);
});

test('a long run without waits plays faster, until it ends', () => {
  const learner = learn('patch-night', 'symptom');
  const { wallMs, speed } = watchSolution(learner);
  expect(wallMs).toBeLessThanOrEqual(30_000);
  expect([speed, learner.seen.playback.speed]).toEqual([2, 1]);
});

test('a speed that the learner has chosen stays', () => {
  const learner = learn('patch-night', 'symptom');
  learner.engine.send({ type: 'speed', speed: 10 });
  expect([watchSolution(learner).speed, learner.seen.playback.speed]).toEqual([10, 10]);
});
