import { entriesFrom, lastIndex } from '../../../cluster/raft/log';
import type { LogEntry } from '../../../cluster/raft/state';
import type { LogEntryView, ReplicaState } from '../../../control/views';
import { type Order, enqueueAt, orderAt } from './machine';
import type { Replicable } from './replicable';
import type { Member, Stored } from './state';

const SHOWN_ENTRIES = 12;

function commandAt(entry: LogEntry<Order>): string {
  const order = orderAt(entry);
  if (order?.type === 'submission') return order.submission.command.type;
  return order?.type === 'own' ? order.command.type : (order ?? entry.content).type;
}

function entryView(entry: LogEntry<Order>): LogEntryView {
  const { index, term } = entry;
  const message = enqueueAt(entry)?.envelope.message;
  return { index, term, command: commandAt(entry), messageId: message?.id, routingKey: message?.routingKey };
}

export function replicaState(
  { roles }: Replicable<unknown, unknown>,
  stored: Stored | undefined,
  member: Member | undefined,
): ReplicaState {
  const raftRole = member?.raft.role ?? 'follower';
  const role = roles?.[raftRole === 'leader' ? 'leader' : 'other'] ?? raftRole;
  if (!stored) return { role, log: [], commitIndex: 0 };
  const disk = stored.member;
  const log = entriesFrom(disk, lastIndex(disk) - SHOWN_ENTRIES + 1).map(entryView);
  return { role, term: disk.term, log, commitIndex: disk.appliedIndex };
}
