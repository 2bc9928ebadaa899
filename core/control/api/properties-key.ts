import { fromUint8Array } from 'js-base64';
import { type FieldTable, type FieldValue, bareValue, isList, isTable, typeClass, wireType } from '../../amqp/table';
import type { Binding } from '../../broker/exchanges/binding';
import { compareText } from '../../broker/terms';
import { type Term, phash2 } from './phash2';

// The name of a binding among those between the same two ends.

export const quotePlus = (text: string): string =>
  encodeURIComponent(text.toWellFormed())
    .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll('%20', '+');

function typedTerm(value: FieldValue): Term[] {
  const bare = bareValue(value);
  const isInteger = typeClass(value) === 'integer' && Number.isInteger(bare);
  const type = { atom: isInteger ? 'long' : wireType(value) };
  if (isList(bare)) return [type, bare.map((item) => ({ tuple: typedTerm(item) }))];
  if (isTable(bare)) return [type, tableTerm(bare)];
  if (typeof bare === 'number') return [type, isInteger ? BigInt(bare) : bare];
  return [type, typeof bare === 'string' ? bare : { atom: String(bare ?? 'undefined') }];
}

const tableTerm = (table: FieldTable): Term =>
  Object.entries(table)
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, value]) => ({ tuple: [name, ...typedTerm(value)] }));

function hashOf(table: FieldTable): string {
  const hash = phash2(tableTerm(table));
  const bytes = [24, 16, 8, 0].map((shift) => (hash >>> shift) & 0xff);
  return fromUint8Array(Uint8Array.from(bytes), true);
}

export function propertiesKey({ routingKey, arguments: table }: Pick<Binding, 'routingKey' | 'arguments'>): string {
  const key = quotePlus(routingKey).replaceAll('~', '%7E');
  return Object.keys(table).length > 0 ? `${key}~${hashOf(table)}` : key || '~';
}

/** A path may have the key encoded twice, as `location` gives it, or once. */
export const isNamedBy = (binding: Binding, given: string): boolean =>
  propertiesKey(binding) === given || propertiesKey(binding) === quotePlus(given);
