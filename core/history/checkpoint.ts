import { borrowSamples, dropSamples } from '../insight/instruments';
import { abridgedTrace } from '../insight/trace';
import { backlogOf } from '../run/limits';
import { type Run, forkRun } from '../run/run';
import { takenCount } from '../sim/agenda';
import { createLog, truncate } from '../sim/log';
import { type Weight, bytesBeyond, weigh } from '../sim/weigh';
import { type Moment, momentOf } from './moment';

/** A brief checkpoint keeps enough events to draw what is moving, and to list what has just happened. */
const BRIEF_EVENTS = 500;
/** Replaying this many bytes of input takes about as long as one task. */
const INPUT_BYTES_PER_TASK = 250;

/** A copy of a run that is never changed, only forked. Its journal is left out: the head of the run has that. */
export interface Checkpoint {
  readonly run: Run;
  readonly moment: Required<Moment>;
  /** The memory of all inputs up to here. */
  readonly inputBytes: number;
  readonly weight: Weight;
  /** Most of its trace has been let go. */
  readonly brief: boolean;
}

/** What it takes to replay a run from its start, in tasks. */
export const workOf = ({ world }: Run, inputBytes: number): number =>
  takenCount(world.agenda) + inputBytes / INPUT_BYTES_PER_TASK;

export function takeCheckpoint(source: Run, inputBytes: number): Checkpoint {
  const run = forkRun({ ...source, journal: createLog() });
  dropSamples(run.world.trace.instruments);
  return { run, moment: momentOf(source), inputBytes, weight: weigh(run.world), brief: false };
}

export function abridge(checkpoint: Checkpoint): Checkpoint {
  const { world } = checkpoint.run;
  const trace = abridgedTrace(world.trace, BRIEF_EVENTS);
  const run = { ...checkpoint.run, world: { ...world, trace } };
  return { ...checkpoint, run, weight: weigh(run.world), brief: true };
}

/** The run as it was, with as much of the head's journal as it had then. */
export function restore({ run, moment }: Checkpoint, head: Run): Run {
  const fork = forkRun({ ...run, journal: head.journal });
  truncate(fork.journal, moment.inputCount);
  borrowSamples(fork.world.trace.instruments, head.world.trace.instruments);
  return fork;
}

const bodyBytesOf = (run: Run): number => Math.max(run.world.trace.keptBytes, backlogOf(run).bytes);

/** Thinning asks about the same pairs again and again. */
const measured = new WeakMap<Checkpoint, WeakMap<Checkpoint, number>>();

/** The memory that a checkpoint keeps alive and the next one does not, apart from the journal. */
export function bytesBefore(checkpoint: Checkpoint, next: Checkpoint): number {
  const known = measured.get(checkpoint)?.get(next);
  if (known !== undefined) return known;
  const bodies = bodyBytesOf(checkpoint.run);
  const published = next.run.world.trace.ledger.publishedBytes - checkpoint.run.world.trace.ledger.publishedBytes;
  const endedBodies = Math.min(bodies, published + Math.max(bodies - bodyBytesOf(next.run), 0));
  const bytes = bytesBeyond(checkpoint.weight, next.weight) + endedBodies;
  measured.set(checkpoint, new WeakMap([[next, bytes]]));
  return bytes;
}
