import type { Durable, MemberId, Raft, RaftMessage, Turn } from '../../../cluster/raft/state';
import type { EventDetail } from '../../../insight/events';
import type { ReplicaEvent, ReplicatedMessageEvent } from '../../../insight/replication-events';
import type { Step } from '../queue-type';
import type { Account } from './account';
import type { Callers, Machine, Order } from './machine';
import type { Replicable } from './replicable';

export const memberId = (node: string, number: number): MemberId => `${node}#${number}`;

/** A fresh slice would have to be hashed again for each of the look-ups that a message between members takes. */
const nodesById = new Map<MemberId, string>();

export function nodeOfMember(id: MemberId): string {
  let node = nodesById.get(id);
  if (node === undefined) nodesById.set(id, (node = id.slice(0, id.lastIndexOf('#'))));
  return node;
}

export interface Stored {
  readonly account: Account;
  member: Durable<Order, Machine>;
}

/** One member of a replicated queue, while its node is up. */
export interface Member {
  readonly stored: Stored;
  readonly raft: Raft<Order, Machine>;
  readonly local: unknown;
  /** The nodes that are connected, but have not been heard for some seconds. */
  readonly silent: Set<string>;
  /** Who has said that it is the member on each node. One that is not in the group is asking to join. */
  readonly present: Map<string, MemberId>;
  /** While it leads: what the callers will come to once all its log is applied. */
  callers: Callers | undefined;
}

export type PeerMessage =
  | { type: 'raft'; from: MemberId; to: MemberId; message: RaftMessage<Order, Machine> }
  | { type: 'who' }
  | { type: 'present'; id: MemberId }
  /** From its own timer. */
  | { type: 'wake' };

/** A member while it handles one command. */
export interface Here {
  readonly type: Replicable<unknown, unknown>;
  readonly member: Member;
  readonly step: Step;
  readonly turn: Turn<Order, Machine>;
}

type Detail<Event> = Event extends unknown ? Omit<Event, 'vhost' | 'queue' | 'node'> : never;

export function note({ step }: Here, detail: Detail<ReplicaEvent | ReplicatedMessageEvent>, node = step.node): void {
  const { vhost, name } = step.queue.ref;
  const event: EventDetail = Object.assign(detail, { vhost, queue: name, node });
  step.effects.push({ type: 'record', event });
}

export const canReach = ({ node, peers }: Step, other: string): boolean => other === node || peers.has(other);
