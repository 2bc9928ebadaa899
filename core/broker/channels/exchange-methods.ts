import { type Refusal, notFound, preconditionFailed } from '../../amqp/errors';
import type { Method } from '../../amqp/methods';
import { vhostOf } from '../../cluster/state';
import type { World } from '../../world';
import type { Binding } from '../exchanges/binding';
import { bind, checkDeletable, checkEnds, checkNotDefault, removeExchange, unbind } from '../exchanges/bindings';
import { declareExchange } from '../exchanges/declare';
import { resourceName, withoutLineBreaks } from '../names';
import { type Channel, answer } from './channel';

export function exchangeDeclare(world: World, channel: Channel, method: Method<'exchange.declare'>): Refusal {
  const vhost = vhostOf(world.cluster, channel.ref.node, channel.vhost);
  const { type, passive, durable = false, autoDelete = false, internal = false } = method;
  const name = withoutLineBreaks(method.exchange);
  const spec = { name, type, durable, autoDelete, internal, arguments: method.arguments };
  const checkExists = (): Refusal =>
    vhost.exchanges.has(name) ? checkNotDefault(name) : notFound(`no ${resourceName('exchange', vhost.name, name)}`);
  return (
    (passive ? checkExists() : declareExchange(world, vhost, spec, channel.ref.client)) ??
    answer(world, channel, method, { is: 'exchange.declare-ok' })
  );
}

export function exchangeDelete(world: World, channel: Channel, method: Method<'exchange.delete'>): Refusal {
  const vhost = vhostOf(world.cluster, channel.ref.node, channel.vhost);
  const name = withoutLineBreaks(method.exchange);
  const refusal = checkDeletable(vhost, name);
  if (refusal) return refusal;
  const exchange = vhost.exchanges.get(name);
  if (method.ifUnused && exchange?.outgoing.size) {
    return preconditionFailed(`${resourceName('exchange', vhost.name, name)} in use`);
  }
  if (exchange) removeExchange(world, vhost, exchange, 'requested');
  return answer(world, channel, method, { is: 'exchange.delete-ok' });
}

export function changeBinding(
  world: World,
  channel: Channel,
  method: Method<'exchange.bind' | 'exchange.unbind' | 'queue.bind' | 'queue.unbind'>,
  binding: Binding,
): Refusal {
  const vhost = vhostOf(world.cluster, channel.ref.node, channel.vhost);
  const adds = method.is === 'exchange.bind' || method.is === 'queue.bind';
  const refusal = checkEnds(binding) ?? (adds ? bind(world, vhost, binding) : undefined);
  if (refusal) return refusal;
  if (!adds) unbind(world, vhost, binding);
  return answer(world, channel, method, { is: `${method.is}-ok` });
}

export function exchangeBinding(
  world: World,
  channel: Channel,
  method: Method<'exchange.bind' | 'exchange.unbind'>,
): Refusal {
  return changeBinding(world, channel, method, {
    source: withoutLineBreaks(method.source),
    destination: withoutLineBreaks(method.destination),
    destinationType: 'exchange',
    routingKey: method.routingKey,
    arguments: method.arguments,
  });
}
