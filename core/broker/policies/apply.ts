import type { World } from '../../world';
import { type QueueConfig, queueConfig, queueSettings } from '../queues/config';
import { applyCommand, processAt } from '../queues/process';
import { QUEUE_TYPES } from '../queues/types';
import type { Vhost } from '../vhost';
import { alternateExchangeOf } from './settings';

const isSameConfig = (a: QueueConfig, b: QueueConfig): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Brings every exchange and queue of the vhost into line with its policies, which have changed. */
export function applyPolicies(world: World, vhost: Vhost): void {
  for (const exchange of vhost.exchanges.values()) exchange.alternate = alternateExchangeOf(vhost, exchange);
  for (const queue of vhost.queues.values()) {
    const previous = queue.config;
    queue.config = queueConfig(queue, queueSettings(world, vhost, queue, QUEUE_TYPES[queue.type].capabilities));
    if (isSameConfig(previous, queue.config)) continue;
    for (const node of queue.members ?? [queue.leader]) {
      const process = processAt(world, node, queue.ref);
      if (process?.queue === queue) applyCommand(world, process, { type: 'reconfigure', previous });
    }
  }
}
