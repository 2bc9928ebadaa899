import type { Subscription } from './queue-type';

/** Whose turn it is: the highest priority first, and within a priority whoever has waited longest. */
export type Rotation<Consumer extends { subscription: Subscription }> = Consumer[];

export function joinRotation<Consumer extends { subscription: Subscription }>(
  rotation: Rotation<Consumer>,
  consumer: Consumer,
): void {
  const isLower = (other: Consumer): boolean => other.subscription.priority < consumer.subscription.priority;
  const last = rotation.at(-1);
  if (last && isLower(last)) rotation.splice(rotation.findIndex(isLower), 0, consumer);
  else rotation.push(consumer);
}

/** Why one of several competing consumers was chosen. */
export const whyItsTurn = (
  rotation: Rotation<{ subscription: Subscription }>,
  { priority }: Subscription,
): 'priority' | 'turn' => (priority > (rotation.at(-1)?.subscription.priority ?? Infinity) ? 'priority' : 'turn');
