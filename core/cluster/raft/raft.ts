import { createLog } from '../../sim/log';
import { answerPreVote, answerVote, awaitElection, countVote, follow, lead, preVote, stand } from './election';
import { installSnapshot, learnCommit, receiveAppend } from './follower';
import { probe, receiveAppended, receiveMismatch } from './leader';
import { lastIndex, latestMembership } from './log';
import {
  type Durable,
  type MemberId,
  type Raft,
  type RaftMessage,
  type Snapshot,
  type Turn,
  peersOf,
  send,
} from './state';

// Raft as Ra runs it, with no heartbeats: a member is told when a peer is gone or silent, and when it is back.
// Messages between two members keep their order, and none is lost unless both are told.

/** Every member starts from the same snapshot. One that joins later is not in its membership. */
export const createDurable = <Command, Machine>(
  id: MemberId,
  { index, term, membership, machine }: Snapshot<Machine>,
): Durable<Command, Machine> => ({
  id,
  term,
  votedFor: undefined,
  compacted: { index, term },
  log: createLog(),
  appliedIndex: index,
  machine,
  membership,
});

export const openRaft = <Command, Machine>(disk: Durable<Command, Machine>): Raft<Command, Machine> => ({
  disk,
  role: 'follower',
  leader: undefined,
  commitIndex: disk.appliedIndex,
  membership: latestMembership(disk),
  unreachable: new Set(),
  votes: new Set(),
  progress: new Map(),
  successor: undefined,
  electionDueMs: undefined,
});

/** The founders agree on the leader of their first term as the group is made. */
export function found(raft: Raft, leader: MemberId, turn: Turn): void {
  raft.disk.term++;
  raft.disk.votedFor = leader;
  if (leader === raft.disk.id) lead(raft, turn);
  else follow(raft, raft.disk.term, leader, turn);
}

/** After a restart. A member that is the whole group has nobody to wait for. */
export function resume(raft: Raft, turn: Turn): void {
  if (peersOf(raft).length === 0) preVote(raft, turn);
  else awaitElection(raft, 'undecided', turn);
}

export function wake(raft: Raft, turn: Turn): void {
  if (raft.electionDueMs !== undefined && raft.electionDueMs <= turn.nowMs) preVote(raft, turn);
}

export function losePeer(raft: Raft, id: MemberId, turn: Turn): void {
  raft.unreachable.add(id);
  if (raft.successor === id) raft.successor = undefined;
  if (raft.leader !== id) return;
  raft.leader = undefined;
  awaitElection(raft, 'leaderLost', turn);
}

export function regainPeer(raft: Raft, id: MemberId, turn: Turn): void {
  raft.unreachable.delete(id);
  if (raft.role === 'leader') probe(raft, id, lastIndex(raft.disk), turn);
  else if (raft.leader === undefined && raft.electionDueMs === undefined) awaitElection(raft, 'undecided', turn);
}

/** The answer carries the newer term, which is all that its sender needs to hear. */
function refuseStale({ disk: { term } }: Raft, from: MemberId, message: RaftMessage, turn: Turn): void {
  if (message.type === 'pre-vote') send(turn, from, { type: 'pre-vote-reply', term, granted: false });
  else if (message.type === 'request-vote') send(turn, from, { type: 'vote', term, granted: false });
  else if (message.type === 'append') send(turn, from, { type: 'mismatch', term, index: 0, tryIndex: 0 });
}

const FROM_LEADER = new Set<RaftMessage['type']>(['append', 'commit', 'snapshot', 'take-over']);

export function receive(raft: Raft, from: MemberId, message: RaftMessage, turn: Turn): void {
  const { term } = message;
  if (term < raft.disk.term) return refuseStale(raft, from, message, turn);
  const leader = FROM_LEADER.has(message.type) ? from : undefined;
  if (term > raft.disk.term || (leader !== undefined && leader !== raft.leader)) follow(raft, term, leader, turn);
  switch (message.type) {
    case 'pre-vote':
      return answerPreVote(raft, from, message.last, turn);
    case 'request-vote':
      return answerVote(raft, from, message.last, turn);
    case 'pre-vote-reply':
    case 'vote':
      if (message.granted && raft.role === (message.type === 'vote' ? 'candidate' : 'pre-candidate')) {
        countVote(raft, from, turn);
      }
      return;
    case 'append':
      return receiveAppend(raft, from, message, turn);
    case 'appended':
      return receiveAppended(raft, from, message.index, turn);
    case 'mismatch':
      return receiveMismatch(raft, from, message.index, message.tryIndex, turn);
    case 'commit':
      return learnCommit(raft, message.place);
    case 'snapshot':
      return installSnapshot(raft, message.snapshot);
    case 'take-over':
      return stand(raft, turn);
  }
}
