import type { Message } from '../../amqp/message';
import type { DeliveryFields } from '../../amqp/methods';
import { type FieldTable, integerOf } from '../../amqp/table';
import { processAt } from '../queues/process';
import type { Queue } from '../queues/queue';
import { QUEUE_TYPES } from '../queues/types';
import { RECEIVED_FROM, historyIn } from './history';
import { consumerTagOf } from './plan';
import { consume, ensureQueue } from './requests';
import { type Linked, homeVhostOf, request } from './session';
import type { Request } from './state';

export const downstreamQueueOf = ({ world, relay }: Pick<Linked, 'world' | 'relay'>): Queue | undefined =>
  homeVhostOf(world, relay)?.queues.get(relay.plan.destination.name ?? '');

export function queueLinkSetup(linked: Linked): Request[] {
  const queue = downstreamQueueOf(linked);
  return [ensureQueue('source', linked.relay.plan.source.name ?? '', queue?.arguments ?? {}, queue?.durable)];
}

/** Whether the downstream queue is empty and has a consumer of its own: another link does not count. */
function isHungry(linked: Linked): boolean {
  const { world } = linked;
  const queue = downstreamQueueOf(linked);
  const process = queue && processAt(world, queue.leader, queue.ref);
  if (!process) return false;
  const { readyCount, consumerCount } = QUEUE_TYPES[queue.type].view(process.state, 0);
  if (readyCount > 0 || consumerCount === 0) return false;
  const links = [...world.relays.byQueue.values()]
    .flat()
    .filter(({ session }) => session?.consuming && session.queue === queue.name)
    .filter(({ session }) => session?.source.place.vhost === queue.ref.vhost);
  return consumerCount > links.length;
}

/** It consumes only while that is so, and at a low priority, so that consumers upstream are served first. */
export function followDemand(linked: Linked): void {
  const { relay, session } = linked;
  if (relay.status.state !== 'running' || isHungry(linked) === session.consuming) return;
  const consumerTag = consumerTagOf(relay.plan);
  if (!session.consuming) return consume(linked, consumerTag, { 'x-priority': -1 });
  session.consuming = false;
  request(linked, { side: 'source', method: { is: 'basic.cancel', consumerTag } });
}

export function movedDownstream({ relay: { plan }, session }: Linked, delivery: DeliveryFields): Message {
  const { message, redelivered } = delivery;
  const { uri } = session.source.place;
  const queue = plan.destination.name ?? '';
  const history = historyIn(message.properties.headers, RECEIVED_FROM);
  const earlier = history.find((entry) => entry.uri === uri && entry.queue === queue);
  const visitCount = (integerOf(earlier?.['visit-count']) ?? 0) + 1;
  const headers: FieldTable = {
    'x-original-exchange': message.exchange,
    'x-original-routing-key': message.routingKey,
    ...message.properties.headers,
    [RECEIVED_FROM]: [
      { uri, queue, redelivered, 'visit-count': visitCount },
      ...history.filter((entry) => entry !== earlier),
    ],
  };
  return { ...message, exchange: '', routingKey: queue, properties: { ...message.properties, headers } };
}
