import { type FieldTable, type FieldValue, fieldOf, int64, isList, wireType } from '../../../amqp/table';
import type { Binding } from '../../../broker/exchanges/binding';
import { checkEnds } from '../../../broker/exchanges/bindings';
import { exchangeType } from '../../../broker/exchanges/types';
import { QUEUE_TYPES } from '../../../broker/queues/types';
import { fieldTerm } from '../../../broker/terms';
import type { Vhost } from '../../../broker/vhost';
import { exchangeKey } from '../../../lab/keys';
import { routingTypeOf } from '../../../lab/plugins';
import { putBinding } from '../../admin';
import { bindingTableFrom } from '../../json-values';
import { Fault, Unsimulated, blame, isTextOrAtom, termOf } from './fault';
import { type Adder, type Importing, findVhost, vhostNameOf } from './importing';
import { asImported, tableAt } from './tables';

type Kind = Binding['destinationType'];

const lineBreak = (indent: number): string => `\n${' '.repeat(indent)}`;

function vhostOfBothEnds(importing: Importing, entry: FieldTable, destinationType: Kind): Vhost {
  const home = vhostNameOf(importing, entry);
  const vhost = findVhost(importing, home);
  const exists = (kind: Kind, name: FieldValue | undefined): boolean | undefined =>
    typeof name === 'string'
      ? vhost?.[`${kind}s`].has(name)
      : vhost && kind === 'exchange' && importing.nameless.get(vhost.name)?.has(name);
  const ends = [['exchange', 'source'] as const, [destinationType, 'destination'] as const];
  const missing = ends.filter(([kind, key]) => !exists(kind, entry[key]));
  if (vhost && missing.length === 0) return vhost;

  const terms = missing.map(([kind, key]) => `{not_found,{resource,${termOf(home)},${kind},${termOf(entry[key])}}}`);
  const key = (vhost && missing[0]?.[1]) ?? 'vhost';
  const expected = typeof entry[key] === 'string' ? undefined : 'string';
  throw new Fault(`{resources_missing,[${terms.join(`,${lineBreak(20)}`)}]}`, [key], expected);
}

/** RabbitMQ quotes these complaints without filling them in. */
const invalidTerm = (format: string, values: string, gap = ''): string =>
  `{binding_invalid,"${format}",${gap}[${values}]}`;

function invalid(detail: string, { arguments: table }: Binding, key: FieldValue | undefined): Fault {
  if (detail.includes('Warren')) return new Unsimulated(detail, ['routing_key']);
  if (detail.includes('an integer')) {
    const expected = typeof key === 'string' ? undefined : 'string';
    return new Fault(invalidTerm('The binding key must be an integer: ~tp', termOf(key)), ['routing_key'], expected);
  }
  if (!detail.includes('x-match')) return new Fault(invalidTerm(detail, ''), ['routing_key']);
  const given = fieldOf(table, 'x-match') ?? null;
  const type = wireType(Number.isInteger(given) ? int64(0) : given);
  const [format, values] =
    typeof given === 'string'
      ? ['value ~tp; expected all, any, all-with-x, or any-with-x', fieldTerm(given)]
      : ['type ~tp (value ~tp); expected longstr', `${type},${fieldTerm(given)}`];
  return new Fault(invalidTerm(`Invalid x-match field ${format}`, values, lineBreak(17)), ['arguments', 'x-match']);
}

/** Such an exchange leads only to classic queues, and by no key. */
function checkLocalRandom(vhost: Vhost, { destinationType, destination }: Binding, key: FieldValue | undefined): void {
  if (key !== '')
    throw new Fault(invalidTerm("Non empty binding '~s' key not permitted", termOf(key)), ['routing_key']);
  const queue = destinationType === 'queue' ? vhost.queues.get(destination) : undefined;
  if (!queue) throw new Fault(invalidTerm('Destination not found', ''), ['destination']);
  if (queue.type === 'classic') return;
  const { module } = QUEUE_TYPES[queue.type].capabilities;
  throw new Fault(invalidTerm('Queue type ~ts not valid for this exchange type', module), ['destination']);
}

export const addBinding: Adder = (importing, entry) => {
  const { source, destination, destination_type: destinationType, routing_key: key, arguments: given } = entry;
  const table = tableAt(['arguments'], given, bindingTableFrom);
  if (isList(given) && given.length > 1) throw new Fault('badarg', ['arguments'], 'object');
  if (destinationType !== 'queue' && destinationType !== 'exchange') {
    const reason = isList(destinationType) && destinationType.length > 0 ? 'badarg' : 'function_clause';
    throw new Fault(reason, ['destination_type']);
  }
  if (destinationType === 'queue' && typeof destination !== 'string') {
    throw new Fault('function_clause', ['destination'], 'string');
  }
  const vhost = vhostOfBothEnds(importing, entry, destinationType);
  const binding: Binding = {
    source: typeof source === 'string' ? source : '',
    destination: typeof destination === 'string' ? destination : '',
    destinationType,
    routingKey: typeof key === 'string' ? key : '',
    arguments: table,
  };
  if (importing.localRandom.has(exchangeKey(vhost.name, binding.source))) checkLocalRandom(vhost, binding, key);
  const exchange = vhost.exchanges.get(binding.source);
  const refusal = exchange && exchangeType(routingTypeOf(exchange)).checkBinding?.(binding);
  if (refusal) throw invalid(refusal.detail, binding, key);
  if (!isTextOrAtom(key)) throw new Fault('function_clause', ['routing_key'], 'string');

  // RabbitMQ keeps a binding of the default exchange, but neither routes by it nor lists it.
  if (checkEnds(binding)) return { because: 'reserved-name' };
  const obstacle = putBinding(importing.world, vhost.name, binding);
  blame(obstacle && asImported(obstacle));
  return undefined;
};
