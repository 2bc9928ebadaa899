import type { Message } from '../amqp/message';

/** Only a queue with several members records these. For a stream, the leader is its writer and a term is an epoch. */
interface AboutReplica {
  vhost: string;
  queue: string;
  node: string;
}

/** What passes between the nodes of a replicated queue. */
export type SignalKind =
  | 'append'
  | 'appended'
  | 'snapshot'
  /** A mirror tells its leader that it has a message. */
  | 'mirrored'
  | 'pre-vote'
  | 'pre-vote-granted'
  | 'request-vote'
  | 'vote-granted'
  | 'vote-refused';

/** A step in the replication of one message, whose entry has this `index`. */
export type ReplicatedMessageEvent = AboutReplica & { message: Message; copyId: number } & (
    | { type: 'logged'; index: number; term: number }
    /** `holders` are the nodes that had it then, out of `memberCount`. */
    | { type: 'committed'; index: number; holders: readonly string[]; memberCount: number }
    /** It was never committed, and has made way for the entry of a later leader. */
    | { type: 'overwritten'; index: number }
    /** `node` had not heard that it was committed, and has sent it to the leader again. */
    | { type: 'resent'; leader: string }
  );

export type MirrorChange =
  'added' | 'removed' | 'synchronised' | 'promoted' | 'promoted-unsynchronised' | 'not-promoted';

export type RegroupRefusal = 'not-replicated' | 'no-majority' | 'out-of-reach' | 'not-a-member' | 'last-member';

export type ReplicaEvent = AboutReplica &
  (
    | { type: 'role'; role: 'pre-candidate' | 'candidate' | 'leader' | 'follower'; term: number }
    | { type: 'mirror'; change: MirrorChange }
    | { type: 'member'; change: 'added' | 'removed' }
    /** An operator's wish for the member on `node` cannot be met. */
    | { type: 'member'; change: 'refused'; reason: RegroupRefusal }
    /** It leaves `node`. `index` is the last entry that it is about, and `messageId` the message, if it carries one. */
    | {
        type: 'signal';
        kind: SignalKind;
        to: string;
        index?: number;
        messageId?: number;
        arrivesMs: number;
      }
  );
