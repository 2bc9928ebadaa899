import { PERSISTENT } from '../../amqp/message';
import type { FieldTable } from '../../amqp/table';
import { appliedPolicies, effectiveDefinition } from '../../broker/policies/operator';
import { PROFILES } from '../../broker/profiles';
import { processAt } from '../../broker/queues/process';
import { type Queue, type QueueProcess, lengthsOf } from '../../broker/queues/queue';
import { QUEUE_TYPES } from '../../broker/queues/types';
import type { Vhost } from '../../broker/vhost';
import { type ClusterNode, queuesIn } from '../../cluster/state';
import type { World } from '../../world';
import { placementView } from '../cluster-views';
import type { QueueContents, QueueTypeName, QueuedCopy } from '../views';
import { answeringNodes } from './nodes';
import { pidText } from './pids';

/** What the definitions say of a queue, which is known even while it is down. */
interface Declared {
  name: string;
  vhost: string;
  type: QueueTypeName;
  durable: boolean;
  auto_delete: boolean;
  exclusive: boolean;
  arguments: FieldTable;
  policy: string | null;
  operator_policy: string | null;
  effective_policy_definition: FieldTable;
  delivery_limit?: number | 'unlimited';
}

interface Placed {
  state: 'running' | 'minority' | 'stopped' | 'down';
  node: string;
  pid?: string;
  /** For a quorum queue or a stream. */
  leader?: string;
  members?: readonly string[];
  online?: string[];
  /** For a mirrored queue. */
  slave_nodes?: string[];
  synchronised_slave_nodes?: string[];
}

interface Figures {
  messages: number;
  messages_ready: number;
  messages_unacknowledged: number;
  consumers: number;
  /** These are not known of a stream. */
  messages_persistent?: number;
  message_bytes?: number;
  message_bytes_ready?: number;
  message_bytes_unacknowledged?: number;
  message_bytes_persistent?: number;
  /** Whether its consumers are keeping up now. RabbitMQ gives the share of recent time in which they were. */
  consumer_capacity?: 0 | 1;
  /** The bodies alone. */
  memory?: number;
  head_message_timestamp?: number | string | null;
}

/** A queue that is out of reach has no figures. */
export type QueueInfo = Declared & Placed & Partial<Figures>;

/** Its leader, or else another member that answers. */
function answeringProcess(world: World, viewer: ClusterNode, queue: Queue): QueueProcess | undefined {
  const answering = answeringNodes(world, viewer).map(({ name }) => name);
  const node = [queue.leader, ...(queue.members ?? [])].find(
    (member) => answering.includes(member) && processAt(world, member, queue.ref),
  );
  return node === undefined ? undefined : processAt(world, node, queue.ref);
}

/** The counts, and at most `limit` messages of each kind. */
export function contentsOf(world: World, viewer: ClusterNode, queue: Queue, limit = 0): QueueContents | undefined {
  const process = answeringProcess(world, viewer, queue);
  return process && QUEUE_TYPES[queue.type].view(process.state, limit);
}

export const shownArguments = (world: World, vhost: Vhost, queue: Queue): FieldTable =>
  PROFILES[world.profile].addsQueueTypeArgument || queue.type !== 'classic' || vhost.defaultQueueType !== 'classic'
    ? { ...queue.arguments, 'x-queue-type': queue.arguments['x-queue-type'] ?? queue.type }
    : queue.arguments;

function declared(world: World, vhost: Vhost, queue: Queue): Declared {
  const { name, type, durable, autoDelete, owner, config } = queue;
  const { policyTarget, settings } = QUEUE_TYPES[type].capabilities;
  const applied = appliedPolicies(vhost, name, policyTarget);
  const hasLimit = Number.isFinite(config.deliveryLimit);
  return {
    name,
    vhost: vhost.name,
    type,
    durable,
    auto_delete: autoDelete,
    exclusive: owner !== undefined,
    arguments: shownArguments(world, vhost, queue),
    policy: applied.policy?.name ?? null,
    operator_policy: applied.operatorPolicy?.name ?? null,
    effective_policy_definition: effectiveDefinition(applied),
    ...('delivery-limit' in settings &&
      (hasLimit || PROFILES[world.profile].canLiftDeliveryLimit) && {
        delivery_limit: hasLimit ? config.deliveryLimit : 'unlimited',
      }),
  };
}

function placed(world: World, viewer: ClusterNode, queue: Queue): Placed {
  const { leader, members, type, stopped } = queue;
  const process = answeringProcess(world, viewer, queue);
  const { state, replicas } = placementView(world, queue);
  const answering = answeringNodes(world, viewer).map(({ name }) => name);
  const online = replicas.filter(({ node, running }) => running && answering.includes(node));
  const common: Placed = {
    state: process ? state : stopped && !members ? 'stopped' : 'down',
    node: leader,
    pid: process && pidText(process.address),
  };
  if (!members) return common;
  if (!QUEUE_TYPES[type].capabilities.mayBeMirrored) {
    const hasMajority = online.length * 2 > members.length;
    const seen = process && !hasMajority ? 'minority' : common.state;
    return { ...common, state: seen, leader, members, online: online.map(({ node }) => node) };
  }
  const mirrors = online.filter(({ role }) => role === 'mirror');
  return {
    ...common,
    slave_nodes: mirrors.map(({ node }) => node),
    synchronised_slave_nodes: mirrors.filter(({ synchronised }) => synchronised).map(({ node }) => node),
  };
}

const bytesIn = (copies: readonly QueuedCopy[]): number =>
  copies.reduce((sum, { message }) => sum + message.bodyBytes, 0);

function figures(world: World, viewer: ClusterNode, queue: Queue): Figures | undefined {
  const contents = contentsOf(world, viewer, queue, queue.type === 'stream' ? 0 : Infinity);
  if (!contents) return undefined;
  const { consumerCount, keptLetterCount = 0, ready, unacked } = contents;
  const { ready: readyCount, unacked: unackedCount } = lengthsOf(queue, contents);
  const counts = {
    messages: readyCount + unackedCount + keptLetterCount,
    messages_ready: readyCount,
    messages_unacknowledged: unackedCount,
    consumers: consumerCount,
  };
  if (queue.type === 'stream') return counts;
  const persistent = [...ready, ...unacked].filter(
    ({ message }) => queue.type === 'quorum' || (queue.durable && message.properties.deliveryMode === PERSISTENT),
  );
  const [readyBytes, unackedBytes] = [bytesIn(ready), bytesIn(unacked)];
  return {
    ...counts,
    consumer_capacity: consumerCount > 0 && readyCount === 0 ? 1 : 0,
    memory: readyBytes + unackedBytes,
    messages_persistent: persistent.length,
    message_bytes: readyBytes + unackedBytes,
    message_bytes_ready: readyBytes,
    message_bytes_unacknowledged: unackedBytes,
    message_bytes_persistent: bytesIn(persistent),
    ...(queue.type === 'classic' && {
      head_message_timestamp: (unacked[0] ?? ready[0])?.message.properties.timestamp ?? null,
    }),
  };
}

/** Without the figures, which take a walk through all its messages. */
export const basicQueueInfo = (world: World, viewer: ClusterNode, vhost: Vhost, queue: Queue): QueueInfo => ({
  ...declared(world, vhost, queue),
  ...placed(world, viewer, queue),
});

export const queueInfo = (world: World, viewer: ClusterNode, vhost: Vhost, queue: Queue): QueueInfo => ({
  ...basicQueueInfo(world, viewer, vhost, queue),
  ...figures(world, viewer, queue),
});

/** The quorum queues and streams that would be left without a majority if this node stopped. */
export const quorumCriticalQueues = (world: World, node: ClusterNode): Queue[] =>
  queuesIn(node.metadata).filter((queue) => {
    const { members = [], online = [] } = placed(world, node, queue);
    return online.includes(node.name) && (online.length - 1) * 2 <= members.length;
  });

/** The mirrored queues that this node leads, and that have no synchronised mirror to take over. */
export const mirrorSyncCriticalQueues = (world: World, node: ClusterNode): Queue[] =>
  queuesIn(node.metadata).filter(
    (queue) => queue.leader === node.name && placed(world, node, queue).synchronised_slave_nodes?.length === 0,
  );
