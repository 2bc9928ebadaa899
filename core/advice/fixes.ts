import { type FieldTable, withoutFields } from '../amqp/table';
import type { Queue } from '../broker/queues/queue';
import { findClient, findQueue } from '../edits/find';
import { freshName, isTooLong } from '../edits/names';
import { growTo } from '../edits/nodes';
import type { Client, Consumer, Producer } from '../lab/clients';
import { USUAL_MEMBERS } from '../lab/cluster';
import { bindingSchema, exchangeSchema, queueSchema } from '../lab/definitions';
import type { Lab } from '../lab/lab';
import type { Fix } from './rule';

// The changes that fixes are made of. Each works on a draft of the lab.

/** A place to start from: the right limit depends on the traffic. */
export const USUAL_MAX_LENGTH = 1000;
export const USUAL_PREFETCH = 10;

const CLASSIC_ONLY = ['x-queue-mode', 'x-queue-version', 'x-queue-master-locator', 'x-ha-policy'];

export const clientFix = <Name extends string>(
  name: Name,
  client: Client,
  fields: Partial<Producer> | Partial<Consumer>,
): Fix<Name> => ({
  name,
  apply: (draft) => void Object.assign(findClient(draft, client.name) ?? {}, fields),
});

export function setArguments(draft: Lab, { ref }: Queue, table: FieldTable, without: readonly string[] = []): void {
  const queue = findQueue(draft, ref.vhost, ref.name);
  if (queue) queue.arguments = { ...withoutFields(queue.arguments, without), ...table };
}

/** `STEM.SUFFIX`, or as near to it as is free and allowed. */
export function nameAfter(
  taken: readonly { vhost: string; name: string }[],
  vhost: string,
  stem: string,
  suffix: string,
): string {
  const wanted = `${stem}.${suffix}`;
  const isAllowed = stem !== '' && !isTooLong(wanted) && !wanted.startsWith('amq.');
  return freshName(isAllowed ? wanted : suffix, (name) =>
    taken.some((each) => each.vhost === vhost && each.name === name),
  );
}

/** A queue for what nobody could deal with, which is itself a sound design. Returns its name. */
export function addHoldingQueue(draft: Lab, vhost: string, name: string): string {
  const table = { 'x-queue-type': draft.nodes.length > 1 ? 'quorum' : 'classic', 'x-max-length': USUAL_MAX_LENGTH };
  if (!findQueue(draft, vhost, name))
    draft.definitions.queues.push(queueSchema.parse({ vhost, name, arguments: table }));
  return name;
}

export const addQueueAfter = (draft: Lab, vhost: string, stem: string, suffix: string): string =>
  addHoldingQueue(draft, vhost, nameAfter(draft.definitions.queues, vhost, stem, suffix));

export function bindQueue(draft: Lab, vhost: string, source: string, destination: string, key = ''): void {
  const binding = { vhost, source, destination, destination_type: 'queue', routing_key: key };
  draft.definitions.bindings.push(bindingSchema.parse(binding));
}

/** A fanout exchange with a holding queue behind it, unless an earlier fix has made it. */
export function addCatchAll(draft: Lab, vhost: string, name: string, stem: string, suffix: string): void {
  const { exchanges } = draft.definitions;
  if (exchanges.some((each) => each.vhost === vhost && each.name === name)) return;
  exchanges.push(exchangeSchema.parse({ vhost, name, type: 'fanout' }));
  bindQueue(draft, vhost, name, addQueueAfter(draft, vhost, stem, suffix));
}

/** Arguments win over any policy, for both of these. */
export function deadLetterToOwnQueue(draft: Lab, queue: Queue): void {
  const name = addQueueAfter(draft, queue.ref.vhost, queue.name, 'dead');
  setArguments(draft, queue, { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': name });
}

export const canBeQuorum = ({ type, durable, autoDelete, config }: Queue): boolean =>
  type === 'classic' &&
  durable &&
  !autoDelete &&
  config.maxPriority === undefined &&
  config.overflow !== 'reject-publish-dlx';

export function makeQuorum(draft: Lab, queue: Queue): void {
  if (draft.nodes.length > 1) growTo(draft, USUAL_MEMBERS);
  setArguments(draft, queue, { 'x-queue-type': 'quorum' }, CLASSIC_ONLY);
}
