import { type Refusal, amqpError, errorText } from '../amqp/errors';
import { failConnection } from '../broker/connections/closing';
import type { Binding } from '../broker/exchanges/binding';
import { bind, checkDeletable, checkEnds, removeExchange, unbind } from '../broker/exchanges/bindings';
import { declareExchange } from '../broker/exchanges/declare';
import { DEFAULT_EXCHANGE, type ExchangeSpec } from '../broker/exchanges/exchange';
import { RESERVED_PREFIX, checkUnreserved, isReservedExchange } from '../broker/names';
import { PROFILES } from '../broker/profiles';
import { checkEquivalent, createQueue } from '../broker/queues/declare';
import type { QueueSpec } from '../broker/queues/queue';
import { removeQueue } from '../broker/queues/removal';
import { isQueueTypeName } from '../broker/queues/types';
import { askForReview } from '../broker/relays/waking';
import { type Vhost, createVhost } from '../broker/vhost';
import { canChangeTopology, nodeServing } from '../cluster/majority';
import { type ClusterNode, MAIN_BROKER, type Metadata, connectionsOn, nodeOf, nodesSharing } from '../cluster/state';
import type { World } from '../world';
import { managementNode } from './info/nodes';

// Management of vhosts and their topology. Each function returns the text of the refusal, if there is one.

export type Outcome = string | undefined;

export function inVhost(world: World, name: string, act: (vhost: Vhost, node: string) => Refusal | string): Outcome {
  const node = nodeServing(world, name);
  const vhost = node?.metadata.vhosts.get(name);
  if (!node || !vhost) return errorText(amqpError('NOT_FOUND', `vhost ${name} not found`));
  const refusal = obstacleAt(world, node) ?? act(vhost, node.name);
  return typeof refusal === 'object' ? errorText(refusal) : refusal;
}

export function onBroker(world: World, broker: string, act: (metadata: Metadata, node: string) => Outcome): Outcome {
  const node = managementNode(world, broker);
  return obstacleAt(world, node) ?? act(node.metadata, node.name);
}

export function obstacleAt(world: World, node: ClusterNode): Outcome {
  if (node.state !== 'running') return `node ${node.name} is not running`;
  if (canChangeTopology(world, node)) return undefined;
  return `Khepri has timed out on node ${node.name}.\nKhepri cluster could be in minority.`;
}

export function putVhost(world: World, name: string, defaultQueueType = 'classic', broker = MAIN_BROKER): Outcome {
  // 3.13 exports the word `undefined` for a vhost that has no default.
  const type = defaultQueueType === 'undefined' ? 'classic' : defaultQueueType;
  if (!isQueueTypeName(type)) return `invalid default queue type '${type}'`;
  return onBroker(world, broker, ({ vhosts }) => {
    const vhost = vhosts.get(name) ?? createVhost(name, PROFILES[world.profile]);
    vhost.defaultQueueType = type;
    vhosts.set(name, vhost);
    if (world.relays.inUse) askForReview(world);
    return undefined;
  });
}

/** A field that is left out stays as it is. */
export const describeVhost = (
  world: World,
  name: string,
  given: Partial<Pick<Vhost, 'description' | 'tags'>>,
): Outcome =>
  inVhost(world, name, (vhost) => {
    vhost.description = given.description ?? vhost.description;
    vhost.tags = given.tags ?? vhost.tags;
    return undefined;
  });

export const deleteVhost = (world: World, name: string): Outcome =>
  inVhost(world, name, (vhost, node) => {
    const { metadata } = nodeOf(world.cluster, node);
    const error = amqpError('CONNECTION_FORCED', `vhost '${name}' is down`);
    for (const connection of nodesSharing(world.cluster, metadata).flatMap(connectionsOn)) {
      if (connection.vhost === name) failConnection(world, connection, error);
    }
    for (const queue of vhost.queues.values()) removeQueue(world, node, queue, 'vhost-deleted');
    for (const exchange of vhost.exchanges.values()) {
      if (!checkDeletable(vhost, exchange.name)) removeExchange(world, vhost, exchange, 'vhost-deleted');
    }
    metadata.vhosts.delete(name);
    if (vhost.parameters.size > 0) askForReview(world);
    return undefined;
  });

/** Like an import, it passes over the default exchange and the reserved names. */
export const putExchange = (world: World, vhostName: string, spec: ExchangeSpec): Outcome =>
  inVhost(world, vhostName, (vhost) =>
    isReservedExchange(spec.name) ? undefined : declareExchange(world, vhost, spec),
  );

export const deleteExchange = (world: World, vhostName: string, name: string): Outcome =>
  inVhost(world, vhostName, (vhost) => {
    const exchange = vhost.exchanges.get(name);
    const refusal = checkDeletable(vhost, name);
    if (exchange && !refusal) removeExchange(world, vhost, exchange, 'requested');
    return refusal;
  });

/** An import passes over a reserved name in silence. Here it gets the reason that a client would. */
export const putQueue = (world: World, vhostName: string, spec: QueueSpec): Outcome =>
  inVhost(world, vhostName, (vhost, node) => {
    if (spec.name.startsWith(RESERVED_PREFIX)) return checkUnreserved('queue', spec.name);
    const declaration = { ...spec, owner: undefined };
    const current = vhost.queues.get(spec.name);
    return current ? checkEquivalent(world, vhost, declaration, current) : createQueue(world, vhost, declaration, node);
  });

export const deleteQueue = (world: World, vhostName: string, name: string): Outcome =>
  inVhost(world, vhostName, (vhost, node) => {
    const queue = vhost.queues.get(name);
    if (queue) removeQueue(world, node, queue, 'requested');
    return undefined;
  });

/** Like an import, it passes over a binding from the default exchange. */
export const putBinding = (world: World, vhostName: string, binding: Binding): Outcome =>
  inVhost(world, vhostName, (vhost) =>
    binding.source === DEFAULT_EXCHANGE ? undefined : (checkEnds(binding) ?? bind(world, vhost, binding)),
  );

export const deleteBinding = (world: World, vhostName: string, binding: Binding): Outcome =>
  inVhost(world, vhostName, (vhost) => {
    unbind(world, vhost, binding);
    return undefined;
  });
