import { DIRECT_REPLY_TO } from '../amqp/message';
import { type ItemKey, clientKey, exchangeKey, queueKey } from '../lab/keys';
import type { TraceEvent } from './events';
import type { EventView, Flight, MessageRef } from './views';

/** What an event sets moving on the canvas. */
export function flightsOf(event: TraceEvent | EventView): Flight[] {
  if (event.type === 'routed') return routedFlights(event);
  if (!('arrivesMs' in event) || event.type === 'signal') return [];
  const client = clientKey(event.client);
  const exchange = exchangeKey(event.vhost, event.message.exchange);
  switch (event.type) {
    case 'published':
      return [flight(event, 'message', [client, exchange], event.arrivesMs)];
    case 'relayed':
      return [flight(event, 'message', [client, exchangeKey(event.toVhost, event.message.exchange)], event.arrivesMs)];
    case 'returned':
      return [flight(event, 'return', [exchange, client], event.arrivesMs)];
    case 'confirmed':
      return [flight(event, event.ack ? 'confirm' : 'nack', [exchange, client], event.arrivesMs)];
    case 'delivered': {
      const source = event.queue === DIRECT_REPLY_TO ? exchange : queueKey(event.vhost, event.queue);
      return [flight(event, 'message', [source, client], event.arrivesMs)];
    }
    case 'settled':
      return [flight(event, event.settlement, [client, queueKey(event.vhost, event.queue)], event.arrivesMs)];
  }
}

/** Multiples of it are spread evenly, so messages that take turns on several edges are all in a sample. */
const GOLDEN_RATIO = 0.618033988749895;

/** About `limit` of them. It goes by their messages' numbers, so that those which are drawn are drawn all the way. */
export function sampleOf(flights: Flight[], limit: number): Flight[] {
  if (flights.length <= limit) return flights;
  const share = limit / flights.length;
  const sample = flights.filter(({ messageId }) => (messageId * GOLDEN_RATIO) % 1 < share);
  // The copies of one message are all in it, or none.
  return sample.length > 0 && sample.length < 2 * limit ? sample : flights.slice(-limit);
}

function routedFlights(event: Extract<TraceEvent | EventView, { type: 'routed' }>): Flight[] {
  const { vhost, deadLetterOf } = event;
  const start = deadLetterOf ? [queueKey(vhost, deadLetterOf.queue)] : [];
  return event.copies
    .filter(({ queue }) => queue !== DIRECT_REPLY_TO)
    .flatMap(({ path, queue, arrivesMs, delayMs }) => {
      const items = [...start, ...path.map((exchange) => exchangeKey(vhost, exchange))];
      if (delayMs === undefined) items.push(queueKey(vhost, queue));
      return items.length > 1 ? flight(event, deadLetterOf ? 'dead-letter' : 'message', items, arrivesMs) : [];
    });
}

function flight(
  { message, atMs }: { message: MessageRef; atMs: number },
  kind: Flight['kind'],
  path: ItemKey[],
  arrivesMs: number,
): Flight {
  return { kind, messageId: message.id, routingKey: message.routingKey, path, departsMs: atMs, arrivesMs };
}
