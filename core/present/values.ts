import { type FieldValue, bareValue, isList, isTable } from '../amqp/table';
import { isSpelledNumber } from '../formats/numbers';

/** A value of a field table on one line. Strings keep their quotes, as `"1"` and `1` are different values. */
export function quoteValue(value: FieldValue): string {
  if (isSpelledNumber(value)) return value.literal;
  const bare = bareValue(value);
  if (isList(bare)) return `[${bare.map(quoteValue).join(', ')}]`;
  if (!isTable(bare)) return JSON.stringify(bare);
  const pairs = Object.entries(bare).map(([name, item]) => `${name}: ${quoteValue(item)}`);
  return `{${pairs.join(', ')}}`;
}
