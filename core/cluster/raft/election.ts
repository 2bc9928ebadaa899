import { drawIndex } from '../../sim/chance';
import { propose } from './leader';
import { lastPlace } from './log';
import { type MemberId, type Place, type Raft, type Role, type Turn, majorityOf, peersOf, send } from './state';

/** Ra's timeouts. The paces leave room for the four hops of an election, and keep rivals apart. */
const TIMEOUTS = {
  leaderLost: { leastMs: 1, jitterMs: 100, leastPaces: 0, jitterPaces: 3 },
  undecided: { leastMs: 1000, jitterMs: 1000, leastPaces: 5, jitterPaces: 5 },
};

const isMajority = (raft: Raft, counts: (id: MemberId) => boolean): boolean =>
  raft.membership.members.filter(counts).length >= majorityOf(raft);

/** One that cannot win waits for news of its peers, so that a minority leaves the agenda empty. */
const couldWin = (raft: Raft): boolean =>
  raft.membership.members.includes(raft.disk.id) && isMajority(raft, (id) => !raft.unreachable.has(id));

export function awaitElection(raft: Raft, why: keyof typeof TIMEOUTS, turn: Turn): void {
  raft.electionDueMs = undefined;
  if (!couldWin(raft)) return;
  const { leastMs, jitterMs, leastPaces, jitterPaces } = TIMEOUTS[why];
  const jitter = drawIndex(turn.chance, Math.ceil(jitterMs + jitterPaces * turn.paceMs));
  raft.electionDueMs = turn.nowMs + leastMs + leastPaces * turn.paceMs + jitter;
  turn.outputs.push({ type: 'wake', atMs: raft.electionDueMs });
}

function become(raft: Raft, role: Role, turn: Turn): void {
  if (raft.role !== role || role !== 'follower') turn.outputs.push({ type: 'role', role, term: raft.disk.term });
  raft.role = role;
  raft.leader = role === 'leader' ? raft.disk.id : undefined;
  raft.successor = undefined;
  raft.electionDueMs = undefined;
  raft.votes.clear();
  raft.progress.clear();
}

export function follow(raft: Raft, term: number, leader: MemberId | undefined, turn: Turn): void {
  if (term > raft.disk.term) Object.assign(raft.disk, { term, votedFor: undefined });
  become(raft, 'follower', turn);
  // What a leader sent can arrive after the news that it is gone.
  if (leader === undefined || raft.unreachable.has(leader)) awaitElection(raft, 'undecided', turn);
  else raft.leader = leader;
}

export function lead(raft: Raft, turn: Turn): void {
  become(raft, 'leader', turn);
  propose(raft, { type: 'new-term' }, turn);
}

function canvass(raft: Raft, type: 'pre-vote' | 'request-vote', turn: Turn): void {
  const { disk } = raft;
  const message = { type, term: disk.term, last: lastPlace(disk) };
  for (const to of peersOf(raft)) if (!raft.unreachable.has(to)) send(turn, to, message);
  countVote(raft, disk.id, turn);
  if (raft.role !== 'leader') awaitElection(raft, 'undecided', turn);
}

/** Asks whether it would win before it raises its term, so that a member that was away unseats nobody. */
export function preVote(raft: Raft, turn: Turn): void {
  if (!couldWin(raft)) return become(raft, 'follower', turn);
  become(raft, 'pre-candidate', turn);
  canvass(raft, 'pre-vote', turn);
}

export function stand(raft: Raft, turn: Turn): void {
  raft.disk.term++;
  raft.disk.votedFor = raft.disk.id;
  become(raft, 'candidate', turn);
  canvass(raft, 'request-vote', turn);
}

export function countVote(raft: Raft, from: MemberId, turn: Turn): void {
  raft.votes.add(from);
  if (!isMajority(raft, (id) => raft.votes.has(id))) return;
  if (raft.role === 'candidate') lead(raft, turn);
  else stand(raft, turn);
}

function isUpToDate({ disk }: Raft, last: Place): boolean {
  const own = lastPlace(disk);
  return last.term > own.term || (last.term === own.term && last.index >= own.index);
}

export function answerPreVote(raft: Raft, from: MemberId, last: Place, turn: Turn): void {
  const granted = raft.leader === undefined && isUpToDate(raft, last);
  send(turn, from, { type: 'pre-vote-reply', term: raft.disk.term, granted });
  if (!granted) return;
  // Of two that ask at once, one gives way, or they would split the vote.
  const givesWay = raft.role === 'pre-candidate' && (from < raft.disk.id || last.index > lastPlace(raft.disk).index);
  if (givesWay || raft.role === 'follower') follow(raft, raft.disk.term, undefined, turn);
}

export function answerVote(raft: Raft, from: MemberId, last: Place, turn: Turn): void {
  const { disk } = raft;
  const granted = (disk.votedFor ?? from) === from && isUpToDate(raft, last);
  if (granted) disk.votedFor = from;
  send(turn, from, { type: 'vote', term: disk.term, granted });
}
