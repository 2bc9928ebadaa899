import { type Refusal, preconditionFailed } from '../../amqp/errors';
import { type FieldTable, fieldOf, wireType } from '../../amqp/table';
import { record } from '../../insight/trace';
import type { World } from '../../world';
import { checkSameArguments, checkSameField } from '../equivalence';
import { checkUnreserved, resourceName } from '../names';
import { alternateExchangeOf } from '../policies/settings';
import type { Vhost } from '../vhost';
import { checkNotDefault } from './bindings';
import { type Exchange, type ExchangeSpec, createExchange } from './exchange';
import { checkExchangeType } from './types';

const ALTERNATE = 'alternate-exchange';

/** For an argument that names an exchange. */
export function checkExchangeArgument(resource: string, table: FieldTable, name: string): Refusal {
  const value = fieldOf(table, name);
  if (value === undefined || typeof value === 'string') return undefined;
  return preconditionFailed(`invalid type '${wireType(value)}' for arg '${name}' in ${resource}`);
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

/** `obstacle` is returned in place of making a change. */
export function declareExchange(
  world: World,
  vhost: Vhost,
  spec: ExchangeSpec,
  client?: string,
  obstacle?: Refusal,
): Refusal {
  const fault = checkExchangeType(spec.type) ?? checkNotDefault(spec.name);
  if (fault) return fault;
  const resource = resourceName('exchange', vhost.name, spec.name);
  const current = vhost.exchanges.get(spec.name);
  if (current) return checkEquivalent(resource, spec, current);
  const refusal = checkUnreserved('exchange', spec.name) ?? checkExchangeArgument(resource, spec.arguments, ALTERNATE);
  if (refusal ?? obstacle) return refusal ?? obstacle;

  const exchange = createExchange(spec);
  exchange.alternate = alternateExchangeOf(vhost, exchange);
  vhost.exchanges.set(spec.name, exchange);
  record(world, { type: 'declared', vhost: vhost.name, kind: 'exchange', name: spec.name, client });
  return undefined;
}
