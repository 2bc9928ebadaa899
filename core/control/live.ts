import type { Exchange } from '../broker/exchanges/exchange';
import { type PolicyTarget, matchingPolicies } from '../broker/policies/policy';
import { EXCHANGES, exchangeSettings } from '../broker/policies/settings';
import { queueSettings } from '../broker/queues/config';
import { processAt } from '../broker/queues/process';
import type { Queue } from '../broker/queues/queue';
import { QUEUE_TYPES } from '../broker/queues/types';
import type { Vhost } from '../broker/vhost';
import type { World } from '../world';
import type { LiveExchange, LiveQueue, LiveVhost, NodeView, QueueContents } from './views';

const policyNames = (vhost: Vhost, name: string, target: PolicyTarget): string[] =>
  matchingPolicies(vhost, name, target).map((policy) => policy.name);

function liveExchange(vhost: Vhost, exchange: Exchange): LiveExchange {
  const { name, type, durable, autoDelete, internal } = exchange;
  const policies = policyNames(vhost, name, EXCHANGES);
  const settings = exchangeSettings(vhost, exchange);
  return { name, type, durable, autoDelete, internal, arguments: exchange.arguments, policies, settings };
}

function liveQueue(world: World, vhost: Vhost, queue: Queue): LiveQueue {
  const { name, type, durable, autoDelete, owner } = queue;
  const { capabilities } = QUEUE_TYPES[type];
  const policies = policyNames(vhost, name, capabilities.policyTarget);
  const settings = queueSettings(world, vhost, queue, capabilities);
  return { name, type, durable, autoDelete, owner: owner?.client, arguments: queue.arguments, policies, settings };
}

export function liveVhosts(world: World): LiveVhost[] {
  return [...world.cluster.vhosts.values()].map((vhost) => {
    const exchanges = [...vhost.exchanges.values()];
    return {
      name: vhost.name,
      exchanges: exchanges.map((exchange) => liveExchange(vhost, exchange)),
      queues: [...vhost.queues.values()].map((queue) => liveQueue(world, vhost, queue)),
      bindings: exchanges.flatMap((exchange) => [...exchange.outgoing.values()]),
    };
  });
}

/** The counts, and at most `limit` ready and `limit` unacked messages. */
export function queueContents(world: World, vhost: string, name: string, limit: number): QueueContents | undefined {
  const queue = world.cluster.vhosts.get(vhost)?.queues.get(name);
  const process = queue && processAt(world, queue.ref);
  return process && QUEUE_TYPES[process.queue.type].view(process.state, limit);
}

export const nodeViews = (world: World): NodeView[] =>
  [...world.cluster.nodes.values()].map(({ name, state }) => ({ name, state }));
