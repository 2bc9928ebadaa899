import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashRun } from '../../core/run/report';
import { advanceTo, applyInput, createRun, forkRun } from '../../core/run/run';
import { itemsFrom } from '../../core/sim/log';
import { anyNight, playNight, playSteps } from './nights';

const SEEDED = { seed: 2026, numRuns: 60 };

test('a lab, its seed and its journal give the same run, however the time was sliced', () => {
  fc.assert(
    fc.property(anyNight(), (night) => {
      const run = playNight(night);
      const replay = createRun(run.openingLab);
      for (const { atMs, input } of itemsFrom(run.journal)) {
        while (replay.world.nowMs < atMs) advanceTo(replay, Math.min(replay.world.nowMs + 33, atMs));
        applyInput(replay, input);
      }
      advanceTo(replay, run.world.nowMs);
      expect(hashRun(replay)).toBe(hashRun(run));
    }),
    SEEDED,
  );
});

test('a fork goes on as the run would have, and leaves the run as it was', () => {
  fc.assert(
    fc.property(anyNight(), anyNight(), (night, { steps }) => {
      const run = playNight(night);
      const hashBefore = hashRun(run);
      const fork = playSteps(forkRun(run), steps);
      expect(hashRun(run)).toBe(hashBefore);
      expect(hashRun(playSteps(run, steps))).toBe(hashRun(fork));
    }),
    SEEDED,
  );
});
