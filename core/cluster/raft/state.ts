import type { Chance } from '../../sim/chance';
import type { Log } from '../../sim/log';

/** Never used twice: whoever has lost its disk has forgotten its votes, and must join as another member. */
export type MemberId = string;

export type Role = 'follower' | 'pre-candidate' | 'candidate' | 'leader';

/** A place in the log. Indexes count from 1. */
export interface Place {
  readonly index: number;
  readonly term: number;
}

export interface Membership {
  /** Of the entry that made it; 0 for the founders. */
  readonly index: number;
  readonly members: readonly MemberId[];
}

export type Content<Command> =
  | { readonly type: 'command'; readonly command: Command }
  /** A leader's first entry, which commits whatever earlier leaders left. */
  | { readonly type: 'new-term' }
  | { readonly type: 'members'; readonly members: readonly MemberId[] };

export interface LogEntry<Command> extends Place {
  /** The leader's time, so that every member applies the entry alike. */
  readonly atMs: number;
  readonly content: Content<Command>;
}

/** What the entries up to a place come to. */
export interface Snapshot<Machine> extends Place {
  readonly membership: Membership;
  readonly machine: Machine;
}

/** All that a member still has after a restart. It is written before anything is sent. */
export interface Durable<Command, Machine> {
  readonly id: MemberId;
  term: number;
  votedFor: MemberId | undefined;
  /** The log holds the entries after this one. */
  compacted: Place;
  log: Log<LogEntry<Command>>;
  /** `machine` and `membership` are what the entries up to this one come to. */
  appliedIndex: number;
  machine: Machine;
  membership: Membership;
}

/** What a leader knows of another member's log. */
export interface Progress {
  nextIndex: number;
  matchIndex: number;
  /** While it looks for where the logs agree: the index that it last asked about. It sends no more until it hears. */
  probedIndex: number | undefined;
}

export interface Raft<Command = unknown, Machine = unknown> {
  readonly disk: Durable<Command, Machine>;
  role: Role;
  leader: MemberId | undefined;
  commitIndex: number;
  /** The latest in the log, which counts even before it is committed. */
  membership: Membership;
  /** Those that it has been told are gone or silent. */
  readonly unreachable: Set<MemberId>;
  readonly votes: Set<MemberId>;
  readonly progress: Map<MemberId, Progress>;
  /** The member that a leader is handing over to. */
  successor: MemberId | undefined;
  /** When it stands for election, unless it hears of a leader first. */
  electionDueMs: number | undefined;
}

/** `term` is the sender's own, even in a pre-vote, which asks about the next. */
export type RaftMessage<Command = unknown, Machine = unknown> = { readonly term: number } & (
  | { readonly type: 'pre-vote' | 'request-vote'; readonly last: Place }
  | { readonly type: 'pre-vote-reply' | 'vote'; readonly granted: boolean }
  | {
      readonly type: 'append';
      readonly previous: Place;
      readonly entries: readonly LogEntry<Command>[];
      readonly commitIndex: number;
    }
  | { readonly type: 'appended'; readonly index: number }
  /** The entry at `index` is missing or differs. The logs may agree at `tryIndex`. */
  | { readonly type: 'mismatch'; readonly index: number; readonly tryIndex: number }
  | { readonly type: 'commit'; readonly place: Place }
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot<Machine> }
  | { readonly type: 'take-over' }
);

export type Output<Command, Machine> =
  | { type: 'send'; to: MemberId; message: RaftMessage<Command, Machine> }
  /** Asks for `wake` to be called then. */
  | { type: 'wake'; atMs: number }
  | { type: 'role'; role: Role; term: number }
  /** Entries that were never committed have made way for the leader's. */
  | { type: 'truncated'; entries: readonly LogEntry<Command>[] };

/** All that a member sees of the world while it handles one thing, and where it leaves what is to be done. */
export interface Turn<Command = unknown, Machine = unknown> {
  readonly nowMs: number;
  /** How long a message takes to reach another member. */
  readonly paceMs: number;
  readonly chance: Chance;
  readonly outputs: Output<Command, Machine>[];
}

export function send({ outputs }: Turn, to: MemberId, message: RaftMessage): void {
  outputs.push({ type: 'send', to, message });
}

export const majorityOf = ({ membership }: Raft): number => (membership.members.length >> 1) + 1;

export const peersOf = ({ membership, disk }: Raft): MemberId[] => membership.members.filter((id) => id !== disk.id);
