import type { Input } from '../../run/inputs';
import { type Run, advanceTo, applyInput } from '../../run/run';
import { applyChange } from '../change/apply';
import type { Change } from '../schema/change';

/** A change is kept as a change, and not as the lab that it made, so that it leaves the learner's edits alone. */
export type Cue = Input | { change: Change };

/** A script with its waiting worked out. It ends on time, whatever the learner does to the lab meanwhile. */
export interface Take {
  cues: { afterMs: number; cue: Cue }[];
  lengthMs: number;
}

export interface Playback {
  /** Moves the run towards `toMs`, and says whether the take is over. */
  advance(toMs: number): boolean;
  /** When the next cue is due, or the end. */
  nextMs(): number;
}

export function applyCue(run: Run, cue: Cue): void {
  applyInput(run, 'change' in cue ? { type: 'edit', lab: applyChange(run.lab, cue.change) } : cue);
}

export function startPlayback(run: Run, { cues, lengthMs }: Take): Playback {
  const startMs = run.world.nowMs;
  const endMs = startMs + lengthMs;
  let played = 0;
  return {
    advance(toMs) {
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
