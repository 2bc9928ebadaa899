import type { Client } from '../lab/clients';
import { type ExchangeDefinition, type PolicyDefinition, type QueueDefinition, policySchema } from '../lab/definitions';
import { policyKey } from '../lab/keys';
import type { Lab } from '../lab/lab';
import { freshName, takenKeys } from './names';
import { type Edited, change } from './outcome';

export type Named = Client | ExchangeDefinition | QueueDefinition | PolicyDefinition;

const listsOf = ({ clients, definitions: { exchanges, queues, policies } }: Lab): Named[][] => [
  clients,
  exchanges,
  queues,
  policies,
];

/** Puts new settings in the place of one of the lab's own items. Its name is changed with `renameItem`. */
export function replaceItem(lab: Lab, old: Named, item: Named): Lab {
  const places = listsOf(lab).map((list) => list.indexOf(old));
  return change(lab, (draft) => {
    for (const [which, list] of listsOf(draft).entries()) {
      const index = places[which] ?? -1;
      if (index >= 0) list[index] = item;
    }
  });
}

/** RabbitMQ refuses a policy that sets nothing, so a new one sets a limit, and matches no queue until it is aimed. */
export function addPolicy(lab: Lab, vhost: string): Edited {
  const taken = takenKeys(lab);
  const name = freshName('policy-1', (candidate) => taken.has(policyKey(vhost, candidate)));
  const policy = { vhost, name, pattern: '^$', 'apply-to': 'queues', definition: { 'max-length': 1000 } };
  const added = change(lab, ({ definitions }) => {
    definitions.policies.push(policySchema.parse(policy));
  });
  return { lab: added, key: policyKey(vhost, name) };
}
