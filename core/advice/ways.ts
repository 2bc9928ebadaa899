import type { FieldTable } from '../amqp/table';
import type { Binding } from '../broker/exchanges/binding';
import { DEFAULT_EXCHANGE, type Exchange } from '../broker/exchanges/exchange';
import type { Route } from '../broker/exchanges/route';
import type { Queue } from '../broker/queues/queue';
import type { Client, Consumer, Draft } from '../lab/clients';
import { routingTypeOf } from '../lab/plugins';
import { NO_DEMANDS, type Sample, sampleOf, through, unmatched } from '../life/demands';
import { routeSample } from '../life/scout';
import { type Design, queuesOf } from './design';

// Rules ask the broker's own routing where a message would go, so advice cannot disagree with a run.

/** A message, and the exchange that it is published to. */
export interface Way extends Sample {
  exchange: string;
}

/** Keys of every usual length, which no binding is likely to name. */
const STRAY_KEYS = ['no.such.key', 'stray', 'stray.key', 'a.very.stray.key'];

export const byName = (queue: string): Way => ({ exchange: DEFAULT_EXCHANGE, key: queue, headers: {} });

/** A delay changes when a message is routed, and not where to. */
const undelayed = ({ 'x-delay': delay, ...headers }: FieldTable): FieldTable => headers;

export function routeOf({ vhost }: Design, way: Way): Route | undefined {
  const exchange = vhost.exchanges.get(way.exchange);
  return exchange && routeSample(vhost, exchange, way);
}

export function routingTypeIn({ vhost }: Design, name: string): string | undefined {
  const exchange = vhost.exchanges.get(name);
  return exchange && routingTypeOf(exchange);
}

export const queuesAlong = (design: Design, way: Way): Queue[] =>
  (routeOf(design, way)?.destinations ?? []).flatMap(({ queue }) => design.vhost.queues.get(queue.name) ?? []);

/** A message that this binding takes, with a made-up word for each wildcard. */
export function wayThrough(design: Design, binding: Binding, demands = NO_DEMANDS): Way | undefined {
  const [fitting] = through(demands, routingTypeIn(design, binding.source) ?? '', binding);
  const sample = fitting && sampleOf(fitting);
  return sample && { ...sample, exchange: binding.source };
}

/** Messages that the exchange, or one that is bound to it, may well have no binding for. */
export function straysInto(design: Design, { name, outgoing }: Exchange): Way[] {
  const onward = [...outgoing.values()].filter(({ destinationType }) => destinationType === 'exchange');
  return [
    ...STRAY_KEYS.map((key) => ({ exchange: name, key, headers: {} })),
    ...onward.flatMap((binding) => wayThrough(design, binding, unmatched(NO_DEMANDS)) ?? []),
  ];
}

/** Each kind of message that a client publishes. A consumer's key is known only where its target fixes it. */
export function waysOf(client: Client): (Way & { draft: Draft })[] {
  const isProducer = client.kind === 'producer';
  const drafts = isProducer ? client.keys.map(({ weight, ...draft }) => draft) : [];
  return client.targets.flatMap(({ exchange, routingKey }) => {
    if (!isProducer && routingKey === undefined) return [];
    return (drafts.length > 0 ? drafts : [{}]).map((draft: Draft) => ({
      exchange,
      key: routingKey ?? draft.key ?? '',
      headers: undelayed({ ...(isProducer && client.headers), ...draft.headers }),
      draft,
    }));
  });
}

/** The ways in whose keys are certain: by the bindings that name a whole key, or by its name if it has none at all. */
export function exactWaysInto(design: Design, { name, incoming }: Queue): Way[] {
  if (incoming.size === 0) return [byName(name)];
  return [...incoming.values()].flatMap(({ source, routingKey: key }) => {
    const type = routingTypeIn(design, source);
    const isExact = type === 'direct' || (type === 'topic' && !/[*#]/.test(key));
    return isExact && !design.vhost.exchanges.get(source)?.internal ? [{ exchange: source, key, headers: {} }] : [];
  });
}

/** How a message that came that way leaves the queue when it dies. */
export function deadLetterWay({ config }: Queue, way: Way): Way | undefined {
  const { deadLetterExchange: exchange, deadLetterRoutingKey: key = way.key } = config;
  return exchange === undefined ? undefined : { ...way, exchange, key };
}

export function wayTo(design: Design, consumer: Consumer): Way | undefined {
  const [queue] = queuesOf(design, consumer);
  if (queue) return byName(queue.name);
  const own = [...design.vhost.queues.values()].find(({ owner }) => owner?.client === consumer.name);
  const [binding] = own?.incoming.values() ?? [];
  return binding && wayThrough(design, binding);
}

/** The TTLs, in milliseconds, that producers give the messages for each queue. */
export function expirationsIn(design: Design): Map<Queue, Set<number>> {
  const found = new Map<Queue, Set<number>>();
  for (const producer of design.producers) {
    for (const way of waysOf(producer)) {
      const expiration = way.draft.properties?.expiration ?? producer.properties.expiration;
      if (expiration === undefined || !/^\d+$/.test(expiration)) continue;
      for (const queue of queuesAlong(design, way))
        found.set(queue, (found.get(queue) ?? new Set<number>()).add(Number(expiration)));
    }
  }
  return found;
}
