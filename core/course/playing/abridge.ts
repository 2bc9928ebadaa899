import type { Span, Take } from './take';

/** Nobody watches for longer. */
const MAX_WATCH_MS = 30_000;
/** Of a wait that is skipped, this much is shown at each end, so that it is still seen to be a wait. */
const MARGIN_MS = 1000;
/** Among those of the timeline's menu, where the learner sees it and can change it. */
const SPEEDS = [1, 2, 4, 10];

export interface Abridgement {
  /** The stretches in which nothing happens, for the clock to jump over. */
  lulls: Span[];
  speed: number;
}

/** How to show a take in half a minute: as it is, or else without its waits, and then as much faster as it needs. */
export function abridge({ lengthMs, bustle }: Take): Abridgement {
  if (lengthMs <= MAX_WATCH_MS) return { lulls: [], speed: 1 };
  const lulls: Span[] = [];
  let busyToMs = 0;
  for (const { fromMs, toMs } of [...bustle, { fromMs: lengthMs, toMs: lengthMs }]) {
    if (fromMs - busyToMs > 3 * MARGIN_MS) lulls.push({ fromMs: busyToMs + MARGIN_MS, toMs: fromMs - MARGIN_MS });
    busyToMs = Math.max(busyToMs, toMs);
  }
  const shownMs = lulls.reduce((leftMs, { fromMs, toMs }) => leftMs - (toMs - fromMs), lengthMs);
  return { lulls, speed: SPEEDS.find((speed) => shownMs / speed <= MAX_WATCH_MS) ?? Math.max(...SPEEDS) };
}
