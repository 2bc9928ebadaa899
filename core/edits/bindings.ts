import type { BindingDefinition } from '../lab/definitions';
import { type ItemKey, bindingKey, refOf } from '../lab/keys';
import type { Lab } from '../lab/lab';
import { findClient } from './find';
import { type Link, linkKey, linkOf } from './links';
import { isTooLong } from './names';
import { type EditResult, change } from './outcome';

export const hasBinding = (lab: Lab, binding: BindingDefinition): boolean => indexOf(lab, bindingKey(binding)) >= 0;

const indexOf = (lab: Lab, key: ItemKey): number =>
  lab.definitions.bindings.findIndex((binding) => bindingKey(binding) === key);

export function replaceBinding(lab: Lab, key: ItemKey, binding: BindingDefinition): EditResult {
  const index = indexOf(lab, key);
  if (index < 0) return { problem: 'not-in-lab' };
  if (bindingKey(binding) === key) return { lab, key };
  if (isTooLong(binding.routing_key)) return { problem: 'too-long' };
  if (hasBinding(lab, binding)) return { problem: 'already-linked' };
  const replaced = change(lab, ({ definitions }) => {
    definitions.bindings[index] = binding;
  });
  return { lab: replaced, key: bindingKey(binding) };
}

/** Changes the key on an edge: a binding's, or that of a consumer's subscription. */
export function setBindingKey(lab: Lab, key: ItemKey, routingKey: string): EditResult {
  const link = linkOf(key);
  if (link?.kind === 'subscription') return setSubscriptionKey(lab, link, routingKey);
  const binding = lab.definitions.bindings[indexOf(lab, key)];
  return binding ? replaceBinding(lab, key, { ...binding, routing_key: routingKey }) : { problem: 'not-in-lab' };
}

function setSubscriptionKey(lab: Lab, link: Link, routingKey: string): EditResult {
  if (isTooLong(routingKey)) return { problem: 'too-long' };
  const subscriptionIn = (within: Lab, wanted: string): { routingKey: string } | undefined => {
    const client = findClient(within, refOf(link.to)?.name ?? '');
    if (client?.kind !== 'consumer') return undefined;
    return client.subscriptions.find((each) => each.exchange === refOf(link.from)?.name && each.routingKey === wanted);
  };
  if (routingKey !== link.routingKey && subscriptionIn(lab, routingKey)) return { problem: 'already-linked' };
  const changed = change(lab, (draft) => {
    const subscription = subscriptionIn(draft, link.routingKey);
    if (subscription) subscription.routingKey = routingKey;
  });
  return { lab: changed, key: linkKey('subscription', link.from, link.to, routingKey) };
}
