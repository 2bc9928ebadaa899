import { errorText } from '../../../amqp/errors';
import { type FieldTable, fieldOf, integerOf, isList, wireType } from '../../../amqp/table';
import { checkExchangeType, checkTypeArguments } from '../../../broker/exchanges/declare';
import type { ExchangeSpec } from '../../../broker/exchanges/exchange';
import { isReservedExchange } from '../../../broker/names';
import { fieldTerm } from '../../../broker/terms';
import { exchangeKey } from '../../../lab/keys';
import { putExchange } from '../../admin';
import { Fault, Unsimulated, blame, isTextOrAtom, wordOf } from './fault';
import { type Adder, type Importing, findVhost, vhostFor, vhostNameOf } from './importing';
import { asImported, tableAt } from './tables';

function typeIn({ world }: Importing, { type: given }: FieldTable): string {
  const type = wordOf(given);
  if (type === undefined) {
    throw new Fault(integerOf(given) !== undefined || isList(given) ? 'badarg' : 'function_clause', ['type'], 'string');
  }
  const refusal = checkExchangeType(world.plugins, type);
  if (!refusal) return type;
  if (refusal.detail.startsWith('Warren')) throw new Unsimulated(refusal.detail, ['type']);
  const reason = asImported(errorText(refusal));
  if (typeof given === 'string') throw new Fault(reason, ['type']);
  throw new Fault(reason.replace('unknown', 'invalid'), ['type'], 'string');
}

function checkArguments({ world }: Importing, spec: ExchangeSpec): void {
  const refusal = checkTypeArguments(world.plugins, spec);
  if (!refusal) return;
  for (const key of refusal.crashes ? ['hash-header', 'hash-property'] : []) {
    const value = fieldOf(spec.arguments, key) ?? '';
    if (typeof value === 'string') continue;
    throw new Fault(`{case_clause,{${wireType(value)},${fieldTerm(value)}}}`, ['arguments', key], 'string');
  }
  const key = 'hash-property' in spec.arguments ? 'hash-property' : 'x-delayed-type';
  throw new Fault(asImported(errorText(refusal)), ['arguments', key]);
}

/** RabbitMQ keeps a flag or an alternate exchange of any type. Warren takes what was meant, or else the default. */
export const addExchange: Adder = (importing, entry) => {
  const { name } = entry;
  if (typeof name === 'string') {
    if (isReservedExchange(name)) return { because: 'reserved-name' };
    if (findVhost(importing, vhostNameOf(importing, entry))?.exchanges.has(name)) return { because: 'exists' };
  }
  if (!isTextOrAtom(name)) throw new Fault('function_clause', ['name'], 'string');
  const home = vhostNameOf(importing, entry);
  if (typeof home !== 'string') throw new Fault('function_clause', ['vhost'], 'string');
  if (entry.type === 'x-local-random') importing.localRandom.add(exchangeKey(home, String(name)));
  const type = typeIn(importing, entry);
  const table = Object.entries(tableAt(['arguments'], entry.arguments));
  const spec = {
    name: String(name),
    type,
    durable: wordOf(entry.durable) !== 'false',
    autoDelete: wordOf(entry.auto_delete) === 'true',
    internal: wordOf(entry.internal) === 'true',
    arguments: Object.fromEntries(
      table.filter(([key, value]) => key !== 'alternate-exchange' || typeof value === 'string'),
    ),
  };
  checkArguments(importing, spec);
  const vhost = vhostFor(importing, entry).name;
  if (typeof name === 'string') blame(putExchange(importing.world, vhost, spec));
  else importing.nameless.set(vhost, new Set(importing.nameless.get(vhost)).add(name));
  return undefined;
};
