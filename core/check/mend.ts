import { type FieldTable, type FieldValue, fieldOf, isList, isTable } from '../amqp/table';
import { isMirroringKey } from '../broker/policies/mirroring';
import type { JsonPath } from '../formats/problem';

// To find the problem behind a problem, the check puts the first out of the way and tries the entry again.

/** Harmless values for the fields that others depend on. Any other is left out. */
const STAND_INS: FieldTable = {
  type: 'fanout',
  tags: '',
  configure: '',
  write: '',
  read: '',
  pattern: '',
  priority: 0,
  routing_key: '1',
  uri: 'amqp://',
  'src-uri': 'amqp://',
  'dest-uri': 'amqp://',
  'src-queue': '',
  'x-dead-letter-exchange': '',
};

function replaced(
  value: FieldValue | undefined,
  [step, ...rest]: JsonPath,
  standIn?: FieldValue,
): FieldValue | undefined {
  if (step === undefined) return standIn;
  if (isList(value)) {
    const items = value.map((item, index) => (index === step ? replaced(item, rest, standIn) : item));
    return items.filter((item) => item !== undefined);
  }
  const table = isTable(value) ? value : {};
  const key = String(step);
  const inner = replaced(fieldOf(table, key), rest, standIn);
  // The keys of mirroring stand and fall together.
  const goes = (other: string): boolean => other === key || (isMirroringKey(key) && isMirroringKey(other));
  const others = Object.entries(table).filter(([other]) => !goes(other));
  return Object.fromEntries(inner === undefined ? others : [...others, [key, inner]]);
}

/** The entry with the field put right, or taken out. `home` is the vhost of whatever names none. */
export function mended(entry: FieldTable, field: JsonPath, isUnknown: boolean, home: string): FieldTable {
  const key = String(field.at(-1));
  // What the other arguments may be depends on the type.
  if (key === 'x-queue-type' && field[0] === 'arguments') return { ...entry, arguments: { [key]: 'classic' } };
  const standIn = isUnknown ? undefined : key === 'vhost' ? home : fieldOf(STAND_INS, key);
  return replaced(entry, field, standIn) as FieldTable;
}
