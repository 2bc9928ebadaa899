import {
  type Log,
  appendPacking,
  createLog,
  firstItem,
  itemsFrom,
  itemAt,
  logLength,
  takeFirst,
} from '../../../sim/log';
import { bytesOf } from '../entry';
import type { QuorumEntry } from './state';

/** Two high-priority messages go for each normal one. */
const HIGH_TURNS = 2;

type Lane = 'returned' | 'high' | 'normal';

/** The ready messages. Returned ones go first, in the order in which they came back. */
export interface Backlog extends Readonly<Record<Lane, Log<QuorumEntry>>> {
  /** Counts round from 0 to `HIGH_TURNS`, which is the turn of a normal message. */
  turn: number;
  count: number;
  bytes: number;
}

export const createBacklog = (): Backlog => ({
  returned: createLog(),
  high: createLog(),
  normal: createLog(),
  turn: 0,
  count: 0,
  bytes: 0,
});

export function add(backlog: Backlog, lane: Lane, entry: QuorumEntry): void {
  appendPacking(backlog[lane], entry);
  backlog.count++;
  backlog.bytes += bytesOf(entry);
}

/** Even in its own turn, a normal message does not overtake an older high one. */
function laneInTurn(turn: number, high: QuorumEntry | undefined, normal: QuorumEntry | undefined): 'high' | 'normal' {
  if (!high) return 'normal';
  return normal && turn === HIGH_TURNS && normal.position < high.position ? 'normal' : 'high';
}

const turnAfter = (turn: number): number => (turn + 1) % (HIGH_TURNS + 1);

const headLane = ({ returned, high, normal, turn }: Backlog): Lane =>
  firstItem(returned) ? 'returned' : laneInTurn(turn, firstItem(high), firstItem(normal));

export const headOf = (backlog: Backlog): QuorumEntry | undefined => firstItem(backlog[headLane(backlog)]);

export function takeHead(backlog: Backlog): QuorumEntry | undefined {
  const lane = headLane(backlog);
  const entry = takeFirst(backlog[lane]);
  if (!entry) return undefined;
  if (lane !== 'returned') backlog.turn = turnAfter(backlog.turn);
  backlog.count--;
  backlog.bytes -= bytesOf(entry);
  return entry;
}

/** In the order of delivery, but for the first `skipped`. */
export function* entriesOf(backlog: Backlog, skipped = 0): Generator<QuorumEntry> {
  const { returned, high, normal } = backlog;
  yield* itemsFrom(returned, returned.start + skipped);
  let toSkip = Math.max(skipped - logLength(returned), 0);
  const next = { high: high.start, normal: normal.start };
  for (let { turn } = backlog; next.high < high.end; turn = turnAfter(turn)) {
    const lane = laneInTurn(turn, itemAt(high, next.high), itemAt(normal, next.normal));
    const entry = itemAt(backlog[lane], next[lane]++);
    if (!entry) return;
    if (--toSkip < 0) yield entry;
  }
  yield* itemsFrom(normal, next.normal + Math.max(toSkip, 0));
}
