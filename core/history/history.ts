import { eventWithId, lastEventId } from '../insight/trace';
import type { Lab } from '../lab/lab';
import { backlogOf } from '../run/limits';
import { type Run, advanceTo, applyInput, createRun } from '../run/run';
import { nextDueMs, takenCount } from '../sim/agenda';
import { assert } from '../sim/assert';
import { dropBefore, itemAt, itemsFrom } from '../sim/log';
import { weigh } from '../sim/weigh';
import { type Checkpoint, restore, takeCheckpoint, workOf } from './checkpoint';
import { type Marks, NO_MARKS, keepMarks, markAfter } from './marks';
import { type Moment, isAfter, momentOf } from './moment';
import { thin } from './thinning';

/** For checkpoints and the journal, beyond what the run itself takes. All branches share it. */
export const HISTORY_MEGABYTES = 150;

/** The fewest tasks between two checkpoints. */
const MIN_GAP = 3000;
const NEARBY_TASKS = 600;
/** Copying this much takes about as long as one task, so a large world is copied less often. */
const BYTES_PER_TASK = 200;
/** To copy a world of more bytes than this holds up the picture, so it is done that many times more seldom. */
const HEAVY = { bytes: 3e6, rarity: 3 };

const gapAfter = ({ weight: { ownBytes } }: Checkpoint): number =>
  (ownBytes / BYTES_PER_TASK) * (ownBytes > HEAVY.bytes ? HEAVY.rarity : 1);

/** About what a waiting copy takes besides its body, once it is packed. */
const COPY_BYTES = 80;
const LEAST_SHARE = 0.1;

/** History gives way to a long backlog, so that the two together stay about as large as history alone. */
function shareLeftBy(run: Run): number {
  const { copies, bytes } = backlogOf(run);
  return Math.max(1 - (copies * COPY_BYTES + bytes) / (HISTORY_MEGABYTES * 1e6), LEAST_SHARE);
}

/** One line of a run, from the oldest moment that is kept to its head. Going back is a checkpoint and a replay. */
export class History {
  readonly head: Run;
  marks: Marks = NO_MARKS;
  /** With 0, there are no checkpoints and no journal. */
  #budgetBytes = HISTORY_MEGABYTES * 1e6;
  #checkpoints: Checkpoint[] = [];
  #noted = { eventId: 0, inputCount: 0, inputBytes: 0 };
  #dueWork = 0;
  /** From shortly before the end of the last long replay, as the next request is often a step back from there. */
  #nearby: Checkpoint | undefined;
  readonly #minGap: number;

  constructor(head: Run, minGap = MIN_GAP) {
    this.#minGap = minGap;
    this.head = head;
  }

  get earliest(): Required<Moment> {
    return this.#checkpoints[0]?.moment ?? momentOf(this.head);
  }

  /** Call it whenever the head has moved on, or taken an input. */
  note(): void {
    const { journal, world } = this.head;
    if (this.#budgetBytes === 0) return dropBefore(journal, journal.end);
    const noted = this.#noted;
    if (noted.eventId < lastEventId(world.trace)) this.marks = markAfter(this.marks, world.trace, noted.eventId);
    noted.eventId = lastEventId(world.trace);
    if (noted.inputCount < journal.end) noted.inputBytes += inputBytesFrom(this.head, noted.inputCount);
    noted.inputCount = journal.end;
    const work = workOf(this.head, noted.inputBytes);
    if (work < this.#dueWork) return;
    const checkpoint = takeCheckpoint(this.head, noted.inputBytes);
    this.#checkpoints.push(checkpoint);
    this.#dueWork = work + Math.max(this.#minGap, gapAfter(checkpoint));
    this.fit(this.#budgetBytes);
  }

  fit(budgetBytes: number): void {
    this.#budgetBytes = budgetBytes;
    thin(this.#checkpoints, budgetBytes * shareLeftBy(this.head));
    if (this.#checkpoints.length === 0) return;
    const { atMs, inputCount } = this.earliest;
    dropBefore(this.head.journal, inputCount);
    this.marks = keepMarks(this.marks, (event) => event.atMs >= atMs);
  }

  /** A copy of the run as it was then, or at the nearest moment that is kept. */
  runAt(moment: Moment): Run {
    const isEarlyEnough = (checkpoint: Checkpoint): boolean => !isAfter(checkpoint.moment, moment);
    const start = this.#lastCheckpoint(isEarlyEnough);
    const run = restore(start, this.head);
    const leadMs = this.#msFor(NEARBY_TASKS, moment);
    if (Math.min(moment.atMs, this.head.world.nowMs) - start.moment.atMs > 3 * leadMs) {
      this.replay(run, { atMs: moment.atMs - leadMs });
      this.#nearby = takeCheckpoint(run, start.inputBytes);
    }
    this.replay(run, moment);
    return run;
  }

  /** A copy of the run just after this event, unless that is no longer kept or is yet to come. */
  runAtEvent(id: number): Run | undefined {
    if (id > lastEventId(this.head.world.trace)) return undefined;
    const run = restore(
      this.#lastCheckpoint((checkpoint) => lastEventId(checkpoint.run.world.trace) < id),
      this.head,
    );
    while (lastEventId(run.world.trace) < id && this.replayNext(run));
    return eventWithId(run.world.trace, id)?.atMs === run.world.nowMs ? run : undefined;
  }

  /** Whether this copy is behind the head. */
  isPast(run: Run): boolean {
    return isAfter(momentOf(this.head), momentOf(run));
  }

  /** Whether the inputs that come next for this copy are still kept. */
  canReplay(run: Run): boolean {
    return run.journal.end >= this.head.journal.start;
  }

  /** Moves a copy on as the head went, but not past it. */
  replay(run: Run, to: Moment): void {
    for (const { atMs, input } of itemsFrom(this.head.journal, run.journal.end)) {
      if (isAfter({ atMs, inputCount: run.journal.end + 1 }, to)) break;
      advanceTo(run, atMs);
      applyInput(run, input);
    }
    advanceTo(run, Math.min(to.atMs, this.head.world.nowMs));
  }

  /** When a copy's next task or input is due. */
  nextMs(run: Run): number {
    return Math.min(nextDueMs(run.world.agenda), itemAt(this.head.journal, run.journal.end)?.atMs ?? Infinity);
  }

  /** Moves a copy on by the least that can change it: one input, or the tasks of one time. False at the head. */
  replayNext(run: Run): boolean {
    if (!this.isPast(run)) return false;
    const atMs = this.nextMs(run);
    this.replay(run, { atMs, inputCount: run.journal.end + (atMs === run.world.nowMs ? 1 : 0) });
    return true;
  }

  /** The position of a copy's last input that is worth a step. What the host says of its ports is not. */
  lastActOf(run: Run): number {
    let position = run.journal.end - 1;
    while (itemAt(this.head.journal, position)?.input.type === 'gateway') position--;
    return position;
  }

  /** Where a step back leads: to before the input that has just come, or else to the last event or input. */
  momentBefore(run: Run): Moment {
    const { nowMs, trace } = run.world;
    const position = this.lastActOf(run);
    const inputMs = itemAt(this.head.journal, position)?.atMs;
    if (inputMs === nowMs) return { atMs: nowMs, inputCount: position };
    let id = lastEventId(trace);
    while (eventWithId(trace, id)?.atMs === nowMs) id--;
    const isForgotten = id > 0 && !eventWithId(trace, id);
    const atMs = isForgotten ? nowMs - 1 : (eventWithId(trace, id)?.atMs ?? 0);
    return { atMs: Math.max(atMs, inputMs ?? 0), inputCount: run.journal.end };
  }

  /** Another line, which shares this one's past up to a copy and has that copy as its head. */
  branch(run: Run): History {
    const branch = new History(run, this.#minGap);
    const eventId = lastEventId(run.world.trace);
    branch.#checkpoints = this.#checkpoints.filter(({ moment }) => !isAfter(moment, momentOf(run)));
    const last = branch.#checkpoints.at(-1);
    branch.#noted = { eventId, inputCount: last?.moment.inputCount ?? 0, inputBytes: last?.inputBytes ?? 0 };
    branch.marks = keepMarks(this.marks, ({ id }) => id <= eventId);
    branch.note();
    return branch;
  }

  #lastCheckpoint(isEarlyEnough: (checkpoint: Checkpoint) => boolean): Checkpoint {
    const checkpoint = this.#checkpoints.findLast(isEarlyEnough) ?? this.#checkpoints[0];
    assert(checkpoint, 'a run without history was asked for its past');
    const nearby = this.#nearby;
    return nearby && isEarlyEnough(nearby) && isAfter(nearby.moment, checkpoint.moment) ? nearby : checkpoint;
  }

  /** About how long the run took for this many tasks, between the checkpoints around a moment. */
  #msFor(taskCount: number, moment: Moment): number {
    const index = this.#checkpoints.findLastIndex((checkpoint) => !isAfter(checkpoint.moment, moment));
    const from = (this.#checkpoints[index]?.run ?? this.head).world;
    const to = (this.#checkpoints[index + 1]?.run ?? this.head).world;
    return (taskCount * (to.nowMs - from.nowMs)) / (takenCount(to.agenda) - takenCount(from.agenda));
  }
}

/** A new run of this lab. */
export function historyOf(lab: Lab): History {
  const history = new History(createRun(lab));
  history.note();
  return history;
}

function inputBytesFrom({ journal }: Run, position: number): number {
  let bytes = 0;
  for (const { input } of itemsFrom(journal, position)) bytes += weigh(input).ownBytes;
  return bytes;
}
