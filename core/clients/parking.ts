import { fieldOf, integerOf, isList, isTable } from '../amqp/table';
import { record } from '../insight/trace';
import { type Consumer, parkingQueueOf } from '../lab/clients';
import { noteReceived } from './outbox';
import { publish } from './publishing';
import type { Connected } from './session';
import type { Delivery } from './state';

/** How often this queue's consumers have rejected it, going by its `x-death` header. */
function rejectionsOf({ message, copy }: Delivery): number {
  const deaths = fieldOf(message.properties.headers, 'x-death');
  const own = (isList(deaths) ? deaths : [])
    .filter(isTable)
    .find(({ queue, reason }) => queue === copy.queue && reason === 'rejected');
  return integerOf(own?.count) ?? 0;
}

/** Publishes a delivery that has failed to the parking queue, if that was its last attempt, and says whether it did. */
export function parkIfSpent(connected: Connected, consumer: Consumer, delivery: Delivery): boolean {
  const { name: client, vhost, maxAttempts } = consumer;
  const parkingQueue = parkingQueueOf(consumer);
  if (parkingQueue === undefined || delivery.noAck) return false;
  const attempts = rejectionsOf(delivery) + 1;
  if (attempts < maxAttempts) return false;
  const { message, copy } = delivery;
  const { id: parentId, origin, properties, body } = message;
  const { queue, copyId } = copy;
  record(connected.world, { type: 'parked', vhost, message, queue, copyId, client, attempts, parkingQueue });
  connected.client.counts.parked++;
  noteReceived(connected.world, message);
  publish(connected, { parentId, origin, exchange: '', routingKey: parkingQueue, properties, body }, { parked: true });
  return true;
}
