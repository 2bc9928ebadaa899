import { createLog } from '../../sim/log';
import { dropFrom, entriesFrom, entryAt, holds, lastIndex, write } from './log';
import { type MemberId, type Place, type Raft, type RaftMessage, type Snapshot, type Turn, send } from './state';

export function learnCommit(raft: Raft, place: Place): void {
  if (holds(raft.disk, place)) raft.commitIndex = Math.max(raft.commitIndex, place.index);
}

export function receiveAppend(raft: Raft, from: MemberId, message: RaftMessage & { type: 'append' }, turn: Turn): void {
  const { disk } = raft;
  const { term, previous, entries, commitIndex } = message;
  if (!holds(disk, previous)) {
    // A log that is only short is tried at its end, and one that differs where it is sure to agree.
    const tryIndex = previous.index > lastIndex(disk) ? lastIndex(disk) : raft.commitIndex;
    return send(turn, from, { type: 'mismatch', term, index: previous.index, tryIndex });
  }
  for (const entry of entries) {
    if (holds(disk, entry)) continue;
    if (entryAt(disk, entry.index)) {
      turn.outputs.push({ type: 'truncated', entries: entriesFrom(disk, entry.index) });
      dropFrom(raft, entry.index);
    }
    write(raft, entry);
  }
  const index = previous.index + entries.length;
  raft.commitIndex = Math.max(raft.commitIndex, Math.min(commitIndex, index));
  send(turn, from, { type: 'appended', term, index });
}

export function installSnapshot(raft: Raft, { index, term, membership, machine }: Snapshot<unknown>): void {
  const place = { index, term };
  if (holds(raft.disk, place)) return learnCommit(raft, place);
  Object.assign(raft.disk, { compacted: place, log: createLog(), appliedIndex: index, membership, machine });
  raft.membership = membership;
  raft.commitIndex = index;
}
