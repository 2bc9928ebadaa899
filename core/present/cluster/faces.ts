import type { ClientLinkView, LogEntryView, NodeView, PlacementView, ReplicaView } from '../../control/views';
import type { ClientView } from '../../engine/views';
import type { Client } from '../../lab/clients';
import { consumerLine, joined, producerLine } from '../graph/faces';
import type { Translate } from '../language';
import { formatDuration } from '../units';
import { isPartitioned } from './faults';
import { isUp } from './wires';

// The few words that a node or a replica has room for.

export interface Condition {
  tone: 'good' | 'warn' | 'bad' | 'info';
  text: string;
}

export function conditionOf(t: Translate, node: NodeView, nodes: readonly NodeView[]): Condition {
  const { state, diskLost, alarms, blockedBy, hasMajority, broker } = node;
  if (node.paused) return { tone: 'warn', text: t('cluster.node.paused') };
  if (!isUp(node)) return { tone: 'bad', text: t(diskLost ? 'cluster.node.diskLost' : `cluster.node.${state}`) };
  if (state === 'frozen') return { tone: 'info', text: t('cluster.node.frozen') };
  const troubles = joined(
    node.estrangedFrom.length > 0 && t('cluster.node.estranged'),
    !hasMajority && t(isPartitioned(nodes) ? 'cluster.node.minority' : 'cluster.node.noMajority'),
    ...alarms.map((alarm) => t(`cluster.node.alarm.${alarm}`)),
    alarms.length === 0 && blockedBy.length > 0 && t('cluster.node.blocking'),
  );
  if (troubles) return { tone: 'warn', text: troubles };
  return { tone: 'good', text: t(broker === '' ? 'cluster.node.running' : 'cluster.node.separate') };
}

/** An old leader or writer has been replaced, and has yet to hear of it. */
export type ShownReplica = Omit<ReplicaView, 'role'> & { role: ReplicaView['role'] | 'old-leader' | 'old-writer' };

export function shownReplicas({ replicas }: PlacementView): ShownReplica[] {
  const leaders = replicas.filter(isLeading);
  const latestTerm = Math.max(...leaders.map(({ term = 0 }) => term));
  return replicas.map((replica) => {
    const { role, term = 0 } = replica;
    return (role === 'leader' || role === 'writer') && term < latestTerm
      ? { ...replica, role: `old-${role}` }
      : replica;
  });
}

export const isLeading = ({ role, running }: ShownReplica): boolean =>
  running && (role === 'leader' || role === 'writer' || role === 'home');

export const isUnsettled = ({ role, running }: ShownReplica): boolean =>
  running && ['pre-candidate', 'candidate', 'old-leader', 'old-writer'].includes(role);

export function wordRole(t: Translate, { role, running, term }: ShownReplica, terse = false): string {
  const era = ['writer', 'old-writer', 'replica'].includes(role) ? 'epoch' : 'term';
  return joined(
    t(running ? `cluster.role.${role}` : 'cluster.role.down'),
    term !== undefined && (terse ? `t${term}` : t(`cluster.replica.${era}`, { term })),
  );
}

/** For where there is room for three or four letters. */
export function markRole(t: Translate, replica: ShownReplica): string {
  if (replica.term !== undefined) return `${isUnsettled(replica) ? '?' : ''}t${replica.term}`;
  return replica.running ? '' : t('cluster.role.down');
}

export const isCommitted = ({ commitIndex = 0 }: ShownReplica, { index }: LogEntryView): boolean =>
  index <= commitIndex;

export const uncommittedCount = ({ log, commitIndex = 0 }: ShownReplica): number =>
  (log?.at(-1)?.index ?? commitIndex) - commitIndex;

/** Where a replica's log or mirror stands. */
export function wordProgress(t: Translate, replica: ShownReplica): string | undefined {
  const { log, commitIndex = 0, synchronised, running, storedCount } = replica;
  if (storedCount !== undefined)
    return t(storedCount > 0 ? 'cluster.replica.stored' : 'cluster.replica.noneStored', { number: storedCount });
  if (synchronised !== undefined) return t(synchronised ? 'cluster.replica.synced' : 'cluster.replica.unsynced');
  if (!log) return undefined;
  const lastIndex = log.at(-1)?.index ?? commitIndex;
  if (lastIndex === 0) return t('cluster.replica.emptyLog');
  const count = uncommittedCount(replica);
  if (count <= 0) return t(running ? 'cluster.replica.committed' : 'cluster.replica.onDisk');
  return t(isLeading(replica) ? 'cluster.replica.waiting' : 'cluster.replica.uncommitted', { count });
}

export function wordEntry(t: Translate, replica: ShownReplica, entry: LogEntryView): string {
  const { index, term, command, messageId } = entry;
  const what = messageId === undefined ? command : t('cluster.entry.message', { id: messageId });
  return t(isCommitted(replica, entry) ? 'cluster.entry.committed' : 'cluster.entry.uncommitted', {
    index,
    term,
    what,
  });
}

/** The latest entries that fit in `room`, when a message's is `wide` and any other is `narrow`. */
export function latestFitting(
  log: readonly LogEntryView[],
  room: number,
  wide: number,
  narrow: number,
): LogEntryView[] {
  let left = room;
  return log.slice(log.findLastIndex(({ messageId }) => (left -= messageId === undefined ? narrow : wide) < 0) + 1);
}

const TAIL_LENGTH = 6;
const letters = new Intl.Segmenter();

/** Names that begin alike differ in their tails, so it is the head that gives way. */
export function splitName(name: string): [head: string, tail: string] {
  const at = [...letters.segment(name)].at(-TAIL_LENGTH)?.index ?? 0;
  return at < TAIL_LENGTH ? [name, ''] : [name.slice(0, at), name.slice(at)];
}

/** Why a queue cannot be used, if it cannot. */
export function wordOutage(t: Translate, { state, hasMajority, replicas }: PlacementView): string | undefined {
  if (state === 'running') return undefined;
  if (state === 'down') return t(replicas.length > 1 ? 'cluster.queue.allDown' : 'canvas.face.nodeDown');
  return t(hasMajority ? 'cluster.queue.leaderless' : 'cluster.queue.minority');
}

export const wordLink = (t: Translate, { cut, delayMs }: ClientLinkView): string =>
  cut ? t('cluster.link.cut') : t('cluster.link.slow', { time: formatDuration(delayMs) });

/** In a cluster, what matters most about a producer is what it has not heard back about. */
export function clientLine(t: Translate, client: Client, view: ClientView | undefined): string {
  if (client.kind === 'consumer') return consumerLine(t, client);
  const number = view?.unconfirmedCount ?? 0;
  return number > 0 ? t('cluster.unconfirmed', { number }) : producerLine(t, client, view);
}
