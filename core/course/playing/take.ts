import type { TraceEvent } from '../../insight/events';
import type { Input } from '../../run/inputs';
import { type Run, advanceTo, applyInput } from '../../run/run';
import { applyChange } from '../change/apply';
import type { Change } from '../schema/change';

/** A change is kept as a change, and not as the lab that it made, so that it leaves the learner's edits alone. */
export type Cue = Input | { change: Change };

export interface Span {
  fromMs: number;
  toMs: number;
}

/** A script with its waiting worked out. It ends on time, whatever the learner does to the lab meanwhile. */
export interface Take {
  cues: { afterMs: number; cue: Cue }[];
  lengthMs: number;
  /** When something happens or moves, from the take's start and in order of their beginnings. */
  bustle: Span[];
}

export interface Playback {
  /** Moves the run towards `toMs`, or to the end of a lull that it falls in, and says whether the take is over. */
  advance(toMs: number): boolean;
  /** When the next cue is due, or the end. */
  nextMs(): number;
}

/** When what the event has set moving arrives. */
export const endMsOf = (event: TraceEvent): number => ('arrivesMs' in event ? event.arrivesMs : event.atMs);

export function applyCue(run: Run, cue: Cue): void {
  applyInput(run, 'change' in cue ? { type: 'edit', lab: applyChange(run.lab, cue.change) } : cue);
}

export function startPlayback(run: Run, { cues, lengthMs }: Take, lulls: readonly Span[]): Playback {
  const startMs = run.world.nowMs;
  const endMs = startMs + lengthMs;
  let played = 0;
  return {
    advance(askedMs) {
      const lull = lulls.find(({ fromMs, toMs }) => startMs + fromMs < askedMs && askedMs < startMs + toMs);
      const toMs = lull ? startMs + lull.toMs : askedMs;
      for (let next = cues[played]; next && startMs + next.afterMs <= toMs; next = cues[++played]) {
        advanceTo(run, startMs + next.afterMs);
        applyCue(run, next.cue);
      }
      advanceTo(run, Math.min(toMs, endMs));
      return toMs >= endMs;
    },
    nextMs: () => startMs + (cues[played]?.afterMs ?? lengthMs),
  };
}
