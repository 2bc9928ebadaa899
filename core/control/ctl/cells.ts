import { type FieldTable, type FieldValue, bareValue, isList, isTable, wireType } from '../../amqp/table';
import { binaryTerm, compareText, jsonTerm } from '../../broker/terms';

/** A value that a table shows in one way and JSON in another. */
export interface Term {
  readonly text: string;
  readonly json: FieldValue;
}

export type Cell = string | number | boolean | null | undefined | readonly string[] | Term;
export type Row = Readonly<Record<string, Cell>>;

const isTerm = (cell: Cell): cell is Term => typeof cell === 'object' && cell !== null && 'text' in cell;

export function cellText(cell: Cell): string {
  if (isTerm(cell)) return cell.text;
  return typeof cell === 'object' && cell !== null ? `[${cell.join(', ')}]` : String(cell ?? '');
}

export const cellJson = (cell: Cell): FieldValue => (isTerm(cell) ? cell.json : (cell ?? ''));

/** As Elixir prints a list of characters. */
export const charlist = (text: string): string => `~c${JSON.stringify(text)}`;

const sortedEntries = (table: FieldTable): [string, FieldValue][] =>
  Object.entries(table).sort(([a], [b]) => compareText(a, b));

export const byName = <Item extends { name: string }>(items: Iterable<Item>): Item[] =>
  [...items].sort((a, b) => compareText(a.name, b.name));

/** Erlang's maps have their keys in order. */
export const sortedJson = (value: FieldValue): string =>
  JSON.stringify(value, (_key, item: FieldValue) => (isTable(item) ? Object.fromEntries(sortedEntries(item)) : item));

function fieldText(value: FieldValue): string {
  const bare = bareValue(value);
  if (isList(bare)) return `[${bare.map(fieldText).join()}]`;
  if (!isTable(bare)) return bare === null ? 'undefined' : JSON.stringify(bare);
  const fields = Object.entries(bare).map(([name, item]) => `{${JSON.stringify(name)},${fieldText(item)}}`);
  return `[${fields.join()}]`;
}

function fieldJson(value: FieldValue): FieldValue {
  const bare = bareValue(value);
  if (isList(bare)) return bare.map((item) => [wireType(item), fieldJson(item)]);
  return isTable(bare) ? Object.entries(bare).map(([name, item]) => [name, wireType(item), fieldJson(item)]) : bare;
}

/** An AMQP table, such as a queue's arguments. */
export const tableCell = (table: FieldTable): Term => ({ text: fieldText(table), json: fieldJson(table) });

/** What the policies of a queue come to. */
export function definitionCell(definition: FieldTable): Term {
  const json = sortedEntries(definition);
  const pairs = json.map(
    ([key, value]) => `{${binaryTerm(key)}, ${typeof value === 'string' ? value : jsonTerm(value)}}`,
  );
  return { text: `[${pairs.join(', ')}]`, json };
}
