import type { MirrorChange } from '../../../insight/replication-events';
import type { ChannelRef } from '../../channels/channel';
import type { ClassicQueue } from '../classic/state';
import type { Store } from '../classic/store';
import type { Entry } from '../entry';
import type { Step } from '../queue-type';

/** A confirm that waits until every mirror has answered the batch with this number. */
export interface HeldConfirm {
  readonly batch: number;
  readonly copyId: number;
  readonly sequence: number;
  readonly to: ChannelRef;
}

/** A classic queue, with what it needs to keep mirrors. Most never get any. */
export interface Leader {
  readonly is: 'leader';
  readonly queue: ClassicQueue;
  /** By node, oldest first. */
  readonly mirrors: Map<string, { answeredBatch: number; synchronised: boolean }>;
  lastBatch: number;
  /** In the order of their batches. */
  readonly confirms: HeldConfirm[];
  /** The serial of the next submission from each sender. */
  readonly serials: Map<number, number>;
}

export interface Mirror {
  readonly is: 'mirror';
  /** Whom it follows, and since which term, once it has been told. */
  leader: string | undefined;
  term: number | undefined;
  /** By copy id: the leader's messages, ready or unacked, and those of them that came before the mirror did. */
  readonly entries: Map<number, Entry>;
  missing: Set<number>;
  confirms: HeldConfirm[];
}

export interface Stored {
  /** A mirror starts empty after a restart, so only a leader's disk counts. */
  store: Store | undefined;
}

export interface Replica {
  role: Leader | Mirror;
  readonly stored: Stored;
}

export type ToMirror =
  | { type: 'follow'; term: number; copyIds: readonly number[]; confirms: readonly HeldConfirm[] }
  | { type: 'sync'; entries: readonly Entry[] }
  | {
      type: 'batch';
      batch: number;
      added: readonly Entry[];
      removed: readonly number[];
      confirms: readonly HeldConfirm[];
    }
  | { type: 'confirmed'; batch: number }
  | { type: 'take-over' };

export type ToLeader = { type: 'answer'; batch: number } | { type: 'synchronised' };

/** Mirrors find each other through the definitions, so a peer that has others since a partition is no use. */
export const alliesOf = ({ node, nodes, peers }: Step): string[] =>
  [...peers.keys()].filter((peer) => nodes.get(peer)?.metadata === nodes.get(node)?.metadata);

export function report({ queue, effects }: Step, node: string, change: MirrorChange): void {
  effects.push({ type: 'record', event: { type: 'mirror', vhost: queue.ref.vhost, queue: queue.name, node, change } });
}
