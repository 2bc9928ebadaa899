import { withoutFields } from '../amqp/table';
import type { Client, Target } from '../lab/clients';
import type { ExchangeDefinition, QueueDefinition } from '../lab/definitions';
import { type ItemKey, bindingKey, clientKey, exchangeKey, nodeKey, noteKey, policyKey, queueKey } from '../lab/keys';
import type { Lab } from '../lab/lab';
import { isParameter, parameterKey, parametersOf } from '../lab/parameters';
import { targetsMissingFrom } from '../lab/targets';
import { removeAccess } from './access';
import { servesOnly } from './federate';
import { destinationKey, ownQueueKey, sourceKey } from './find';
import { type IsCut, linkKey } from './links';
import { change } from './outcome';
import { cutShovels } from './shovels';

/** Removes items, edges, policies, users and nodes, and the links to those items. What a policy says is left as it is. */
export function removeItems(lab: Lab, keys: readonly ItemKey[]): Lab {
  const gone = new Set(keys);
  const isCut: IsCut = (kind, from, to, routingKey) =>
    gone.has(from) || gone.has(to) || gone.has(linkKey(kind, from, to, routingKey));

  return change(lab, (draft) => {
    const { definitions, clients, notes, nodes, positions } = draft;
    removeParameters(draft, gone);
    removeAccess(draft, gone);
    cutShovels(lab, draft, isCut);
    const isNodeGone = (name: string): boolean => gone.has(nodeKey(name));
    if (!nodes.every(({ name }) => isNodeGone(name))) {
      removeWhere(nodes, ({ name }) => isNodeGone(name));
      for (const client of clients) removeWhere(client.nodes, isNodeGone);
    }
    removeWhere(definitions.exchanges, ({ vhost, name }) => gone.has(exchangeKey(vhost, name)));
    removeWhere(definitions.queues, ({ vhost, name }) => gone.has(queueKey(vhost, name)));
    removeWhere(definitions.policies, ({ vhost, name }) => gone.has(policyKey(vhost, name)));
    removeWhere(definitions.bindings, (binding) =>
      [bindingKey(binding), sourceKey(binding), destinationKey(binding)].some((key) => gone.has(key)),
    );
    removeWhere(clients, ({ name }) => gone.has(clientKey(name)));
    removeWhere(notes, ({ id }) => gone.has(noteKey(id)));
    for (const exchange of definitions.exchanges) cutAlternate(exchange, isCut);
    for (const queue of definitions.queues) cutDeadLetters(queue, isCut);
    for (const client of clients) cutClient(client, isCut);
    for (const key of [...keys, ...keys.map(ownQueueKey)]) delete positions[key];
    removeOrphanFaults(lab, draft);
  });
}

/** A scripted fault goes with what it strikes, or it would strike the next thing to get that name. */
export function removeOrphanFaults(before: Lab, draft: Lab): void {
  const [missedBefore, missedNow] = [targetsMissingFrom(before), targetsMissingFrom(draft)];
  removeWhere(draft.faults, ({ fault }) => {
    const gone = missedNow(fault).filter((name) => !missedBefore(fault).includes(name));
    if (fault.type !== 'partition') return gone.length > 0;
    removeWhere(fault.nodes, (name) => gone.includes(name));
    return fault.nodes.length === 0;
  });
}

/** A policy that only names an upstream goes with it. */
function removeParameters({ definitions }: Lab, gone: ReadonlySet<ItemKey>): void {
  const removed = parametersOf(definitions).filter((parameter) => gone.has(parameterKey(parameter)));
  if (removed.length === 0 || !Array.isArray(definitions.parameters)) return;
  removeWhere(definitions.policies, (policy) => removed.some((each) => servesOnly(policy, each)));
  removeWhere(definitions.parameters, (entry) => isParameter(entry) && gone.has(parameterKey(entry)));
}

/** In place, so that a list that loses nothing stays the same list. */
export function removeWhere<Item>(items: Item[], isGone: (item: Item) => boolean): void {
  const kept = items.filter((item) => !isGone(item));
  if (kept.length === items.length) return;
  items.length = 0;
  for (const item of kept) items.push(item);
}

function cutAlternate(exchange: ExchangeDefinition, isCut: IsCut): void {
  const { vhost, name } = exchange;
  const alternate = exchange.arguments['alternate-exchange'];
  if (typeof alternate === 'string' && isCut('alternate', exchangeKey(vhost, name), exchangeKey(vhost, alternate))) {
    exchange.arguments = withoutFields(exchange.arguments, ['alternate-exchange']);
  }
}

const isImplicitCut = (vhost: string, queue: string, isCut: IsCut): boolean =>
  isCut('implicit', exchangeKey(vhost, ''), queueKey(vhost, queue));

function cutDeadLetters(queue: QueueDefinition, isCut: IsCut): void {
  const { vhost, name } = queue;
  const { 'x-dead-letter-exchange': exchange, 'x-dead-letter-routing-key': routingKey } = queue.arguments;
  if (typeof exchange !== 'string') return;
  const leadsNowhere = exchange === '' && typeof routingKey === 'string' && isImplicitCut(vhost, routingKey, isCut);
  if (leadsNowhere || isCut('dead-letter', queueKey(vhost, name), exchangeKey(vhost, exchange))) {
    // RabbitMQ refuses a dead-letter routing key without a dead-letter exchange.
    queue.arguments = withoutFields(queue.arguments, ['x-dead-letter-exchange', 'x-dead-letter-routing-key']);
  }
}

function cutClient(client: Client, isCut: IsCut): void {
  const { vhost } = client;
  const key = clientKey(client.name);
  const isTargetCut = ({ exchange, routingKey }: Target): boolean =>
    isCut('publish', key, exchangeKey(vhost, exchange)) ||
    (exchange === '' && routingKey !== undefined && isImplicitCut(vhost, routingKey, isCut));

  removeWhere(client.targets, isTargetCut);
  if (client.kind === 'producer') {
    const { rpc } = client;
    if (rpc?.replyTo === 'named' && isCut('consume', queueKey(vhost, rpc.replyQueue), key)) rpc.replyTo = 'exclusive';
    return;
  }
  removeWhere(client.queues, (queue) => isCut('consume', queueKey(vhost, queue), key));
  removeWhere(client.subscriptions, ({ exchange, routingKey }) =>
    isCut('subscription', exchangeKey(vhost, exchange), key, routingKey),
  );
  const { parkingQueue } = client;
  const isParkingCut = parkingQueue !== undefined && isTargetCut({ exchange: '', routingKey: parkingQueue });
  if (isParkingCut) delete client.parkingQueue;
  if (isCut('reply', key, exchangeKey(vhost, ''))) client.reply = false;
}
