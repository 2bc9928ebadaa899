import { isSame } from '../../sim/same';
import type { World } from '../../world';
import { queueConfig, queueSettings } from '../queues/config';
import { applyCommand, processAt } from '../queues/process';
import type { Queue } from '../queues/queue';
import { QUEUE_TYPES, policyTargetOf } from '../queues/types';
import type { Vhost } from '../vhost';
import { type Policy, type PolicyTarget, covers, matchingPolicies } from './policy';
import { EXCHANGES, alternateExchangeOf } from './settings';

function reconfigure(world: World, vhost: Vhost, queue: Queue): void {
  const previous = queue.config;
  queue.config = queueConfig(queue, queueSettings(world, vhost, queue, QUEUE_TYPES[queue.type].capabilities));
  for (const node of queue.members ?? [queue.leader]) {
    const process = processAt(world, node, queue.ref);
    if (process?.queue === queue) applyCommand(world, process, { type: 'reconfigure', previous });
  }
}

/**
 * Sets the policy of that name, or with none deletes it, and brings the vhost's exchanges and queues into line. A queue is
 * told whenever another policy applies to it, even if its arguments override all that the policy says.
 */
export function changePolicy(
  world: World,
  vhost: Vhost,
  kind: 'policies' | 'operatorPolicies',
  name: string,
  given: Policy | undefined,
): void {
  const policies = vhost[kind];
  const policy = given && Object.freeze({ ...given });
  // Only what the old policy or the new one covers can change, so the others are tried on nothing else.
  const versions = [policies.get(name), policy].filter((version) => version !== undefined);
  const isCovered = (item: { name: string }, target: PolicyTarget): boolean =>
    versions.some((version) => covers(version, item.name, target));
  const winnerFor = (queue: Queue): Policy | undefined =>
    matchingPolicies({ policies }, queue.name, policyTargetOf(queue.type))[0];
  const covered = [...vhost.queues.values()].filter((queue) => isCovered(queue, policyTargetOf(queue.type)));
  const formerWinners = new Map(covered.map((queue) => [queue, winnerFor(queue)]));

  if (policy) policies.set(name, policy);
  else policies.delete(name);

  for (const exchange of vhost.exchanges.values()) {
    if (isCovered(exchange, EXCHANGES)) exchange.alternate = alternateExchangeOf(vhost, exchange);
  }
  for (const [queue, former] of formerWinners) {
    if (!isSame(former, winnerFor(queue))) reconfigure(world, vhost, queue);
  }
}
