import type { Queue } from '../../broker/queues/queue';
import { nodeOfMember } from '../../broker/queues/replicated/state';
import { compareText } from '../../broker/terms';
import type { RegroupRefusal } from '../../insight/replication-events';
import { placementView } from '../cluster-views';
import type { ReplicaView } from '../views';
import type { Job } from './command';
import { applyNow, awaitDone } from './waiting';

export const replicasOf = ({ world }: Job, queue: Queue): ReplicaView[] =>
  placementView(world, queue).replicas.toSorted((a, b) => compareText(a.node, b.node));

/** Gives a quorum queue or a stream a member on the node, or takes that away. It says why not, if it cannot. */
export function changeMember(
  job: Job,
  queue: Queue,
  action: 'add' | 'remove',
  node: string,
): RegroupRefusal | undefined {
  const { vhost, name, id } = queue.ref;
  const isMember = (): boolean => queue.members?.includes(node) ?? false;
  const isVoter = (): boolean =>
    job.world.cluster.accounts.get(id)?.members.some((member) => nodeOfMember(member) === node) ?? false;
  const isDone = (): boolean => (action === 'add' ? isVoter() : !isMember());
  if (isDone()) return undefined;
  for (const event of applyNow(job, { type: 'replica', vhost, queue: name, node, action })) {
    if (event.type === 'member' && event.change === 'refused') return event.reason;
  }
  awaitDone(job, isDone);
  return undefined;
}

/** What RabbitMQ calls each of Warren's reasons. */
export const REFUSALS: Record<RegroupRefusal, string> = {
  'not-replicated': 'not_quorum_queue',
  'no-majority': 'timeout',
  'out-of-reach': 'node_not_running',
  'not-a-member': 'not_member',
  'last-member': 'last_node',
};
