import { type Refusal, preconditionFailed } from '../../amqp/errors';
import { type FieldTable, fieldOf, wireType } from '../../amqp/table';
import { record } from '../../insight/trace';
import { CONSISTENT_HASH, DELAYED_MESSAGE, type Plugin, missingPlugin, routingTypeOf } from '../../lab/plugins';
import type { World } from '../../world';
import { checkOutlet, checkRight } from '../access/permissions';
import type { User } from '../access/user';
import { checkSameArguments, checkSameField } from '../equivalence';
import { checkUnreserved, resourceName } from '../names';
import { alternateExchangeOf } from '../policies/settings';
import type { Vhost } from '../vhost';
import { checkNotDefault } from './bindings';
import { type Exchange, type ExchangeSpec, createExchange } from './exchange';
import { exchangeType, traitsOf } from './types';

const ALTERNATE = 'alternate-exchange';

/** For an argument that names an exchange. */
export function checkExchangeArgument(resource: string, table: FieldTable, name: string): Refusal {
  const value = fieldOf(table, name);
  if (value === undefined || typeof value === 'string') return undefined;
  return preconditionFailed(`invalid type '${wireType(value)}' for arg '${name}' in ${resource}`);
}

/** RabbitMQ calls a type invalid, not unknown, if it has met the word elsewhere, as in a plugin that is switched off. */
const FAMILIAR_WORDS = ['', 'undefined', 'classic', 'quorum', 'stream', CONSISTENT_HASH, 'x-random'];

export function checkExchangeType(plugins: readonly Plugin[], name: string): Refusal {
  if (traitsOf(name) && !missingPlugin(plugins, name)) return undefined;
  if (name === 'x-local-random') return preconditionFailed(`Warren does not simulate the exchange type '${name}'`);
  return preconditionFailed(`${FAMILIAR_WORDS.includes(name) ? 'invalid' : 'unknown'} exchange type '${name}'`);
}

/** What the type of a new exchange asks of its arguments. */
export function checkTypeArguments(plugins: readonly Plugin[], spec: ExchangeSpec): Refusal {
  const type = routingTypeOf(spec);
  if (type === DELAYED_MESSAGE)
    return preconditionFailed("Invalid argument, 'x-delayed-type' must be an existing exchange type");
  return checkExchangeType(plugins, type) ?? exchangeType(type).checkArguments?.(spec.arguments);
}

function checkEquivalent(resource: string, spec: ExchangeSpec, current: Exchange): Refusal {
  return (
    checkSameField(resource, 'type', spec.type, current.type) ??
    checkSameField(resource, 'durable', spec.durable, current.durable) ??
    checkSameField(resource, 'auto_delete', spec.autoDelete, current.autoDelete) ??
    checkSameField(resource, 'internal', spec.internal, current.internal) ??
    checkSameArguments(resource, [ALTERNATE], spec.arguments, current.arguments)
  );
}

interface Declarer {
  client?: string;
  user?: User;
  /** It is returned in place of making a change. */
  obstacle?: Refusal;
}

export function declareExchange(world: World, vhost: Vhost, spec: ExchangeSpec, declarer: Declarer = {}): Refusal {
  const { client, user, obstacle } = declarer;
  const fault =
    checkExchangeType(world.plugins, spec.type) ??
    checkNotDefault(spec.name) ??
    checkRight(vhost, user, 'configure', 'exchange', spec.name);
  if (fault) return fault;
  const resource = resourceName('exchange', vhost.name, spec.name);
  const current = vhost.exchanges.get(spec.name);
  if (current) return checkEquivalent(resource, spec, current);
  const refusal =
    checkUnreserved('exchange', spec.name) ??
    checkExchangeArgument(resource, spec.arguments, ALTERNATE) ??
    checkOutlet(vhost, user, 'exchange', spec.name, spec.arguments) ??
    checkTypeArguments(world.plugins, spec);
  if (refusal ?? obstacle) return refusal ?? obstacle;

  const exchange = createExchange(spec, user?.name);
  exchange.alternate = alternateExchangeOf(vhost, exchange);
  vhost.exchanges.set(spec.name, exchange);
  record(world, { type: 'declared', vhost: vhost.name, kind: 'exchange', name: spec.name, client });
  return undefined;
}
