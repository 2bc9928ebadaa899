import { assert } from '../../sim/assert';
import { copyState } from '../../sim/copy';
import { entriesFrom, entryAt, lastIndex, placeAt, write } from './log';
import { type Content, type MemberId, type Progress, type Raft, type Turn, majorityOf, peersOf, send } from './state';

function sendSnapshot({ disk }: Raft, to: MemberId, progress: Progress, turn: Turn): void {
  const { term, appliedIndex, membership, machine } = disk;
  const snapshot = { ...placeAt(disk, appliedIndex), membership, machine: copyState(machine) };
  send(turn, to, { type: 'snapshot', term, snapshot });
  progress.nextIndex = appliedIndex + 1;
  progress.probedIndex = appliedIndex;
}

/** Sends all that the member has not been sent, without waiting to hear of what went before. */
function sendEntries(raft: Raft, to: MemberId, progress: Progress, turn: Turn): void {
  const { disk, commitIndex } = raft;
  if (raft.unreachable.has(to)) return;
  if (progress.nextIndex <= disk.compacted.index) sendSnapshot(raft, to, progress, turn);
  const previous = placeAt(disk, progress.nextIndex - 1);
  const entries = entriesFrom(disk, progress.nextIndex);
  send(turn, to, { type: 'append', term: disk.term, previous, entries, commitIndex });
  progress.nextIndex += entries.length;
}

/** Finds out whether the member's log agrees with this one up to `index`. */
export function probe(raft: Raft, to: MemberId, index: number, turn: Turn): void {
  const progress = raft.progress.get(to);
  if (!progress) return;
  progress.nextIndex = index + 1;
  progress.probedIndex = index;
  sendEntries(raft, to, progress, turn);
}

function holderCount({ progress }: Raft, index: number): number {
  let count = 1;
  for (const { matchIndex } of progress.values()) if (matchIndex >= index) count++;
  return count;
}

/** An entry of an earlier term may yet be overwritten, however many have it, so only one of this term counts. */
function advanceCommit(raft: Raft, turn: Turn): void {
  const { disk, progress } = raft;
  let index = progress.size === 0 ? lastIndex(disk) : raft.commitIndex;
  for (const { matchIndex } of progress.values()) {
    if (matchIndex > index && holderCount(raft, matchIndex) >= majorityOf(raft)) index = matchIndex;
  }
  if (index <= raft.commitIndex || entryAt(disk, index)?.term !== disk.term) return;
  raft.commitIndex = index;
  for (const [to, { probedIndex }] of progress) if (probedIndex === undefined) sendCommit(raft, to, turn);
}

function sendCommit({ disk, commitIndex, unreachable }: Raft, to: MemberId, turn: Turn): void {
  if (!unreachable.has(to)) send(turn, to, { type: 'commit', term: disk.term, place: placeAt(disk, commitIndex) });
}

function trackMembers(raft: Raft, nextIndex: number): void {
  const peers = peersOf(raft);
  for (const id of raft.progress.keys()) if (!peers.includes(id)) raft.progress.delete(id);
  for (const id of peers) {
    if (!raft.progress.has(id)) raft.progress.set(id, { nextIndex, matchIndex: 0, probedIndex: undefined });
  }
}

export function propose<Command>(raft: Raft<Command>, content: Content<Command>, turn: Turn): void {
  assert(raft.role === 'leader', 'only a leader adds to the log');
  const index = lastIndex(raft.disk) + 1;
  write(raft, Object.freeze({ index, term: raft.disk.term, atMs: turn.nowMs, content }));
  if (content.type !== 'command') trackMembers(raft, index);
  for (const [to, progress] of raft.progress) {
    if (progress.probedIndex === undefined) sendEntries(raft, to, progress, turn);
  }
  advanceCommit(raft, turn);
}

export function receiveAppended(raft: Raft, from: MemberId, index: number, turn: Turn): void {
  const progress = raft.progress.get(from);
  if (!progress) return;
  progress.matchIndex = Math.max(progress.matchIndex, index);
  if (progress.probedIndex !== undefined && index >= progress.probedIndex) {
    progress.probedIndex = undefined;
    if (progress.nextIndex <= lastIndex(raft.disk)) sendEntries(raft, from, progress, turn);
    else sendCommit(raft, from, turn);
  }
  advanceCommit(raft, turn);
}

export function receiveMismatch(raft: Raft, from: MemberId, index: number, tryIndex: number, turn: Turn): void {
  const progress = raft.progress.get(from);
  // Every append that was on its way is refused, and only the first refusal is news.
  if (progress && index > progress.matchIndex && (progress.probedIndex ?? index) === index) {
    probe(raft, from, tryIndex, turn);
  }
}

/** Members change one at a time, so that every old majority shares a member with every new one. */
export const mayChangeMembers = ({ role, disk, commitIndex, membership }: Raft): boolean =>
  role === 'leader' && membership.index <= commitIndex && placeAt(disk, commitIndex).term === disk.term;

export function addMember(raft: Raft, id: MemberId, turn: Turn): void {
  assert(mayChangeMembers(raft), 'another change of members is under way');
  propose(raft, { type: 'members', members: [...raft.membership.members, id] }, turn);
}

/** A leader that is to go hands over first, and leaves this to its successor. */
export function removeMember(raft: Raft, id: MemberId, turn: Turn): void {
  assert(mayChangeMembers(raft) && id !== raft.disk.id, 'this member cannot be removed now');
  propose(raft, { type: 'members', members: raft.membership.members.filter((other) => other !== id) }, turn);
}

/** The successor is told to stand straight after it has been sent the last entry. Nothing may be proposed meanwhile. */
export function handOver(raft: Raft, to: MemberId, turn: Turn): void {
  const progress = raft.progress.get(to);
  if (!progress || progress.probedIndex !== undefined || raft.unreachable.has(to)) return;
  raft.successor = to;
  send(turn, to, { type: 'take-over', term: raft.disk.term });
}
