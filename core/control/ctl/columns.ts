import type { Cell, Row } from './cells';
import type { Job } from './command';
import { invalid } from './failures';

/** How each column of a listing is read from an item. */
export type Columns<Item> = Readonly<Record<string, (item: Item) => Cell>>;

/** The columns that show the item's field of the same name. */
export const fields = <Key extends string>(...keys: Key[]): Columns<Partial<Record<Key, Cell>>> =>
  Object.fromEntries(keys.map((key) => [key, (item: Partial<Record<Key, Cell>>) => item[key]]));

/** The columns that RabbitMQ has, and for which Warren has nothing to show. */
export const blanks = (...names: string[]): Columns<unknown> =>
  Object.fromEntries(names.map((name) => [name, () => undefined]));

/** The columns that the command line names, with spaces or commas, or else the usual ones. */
export function rowsOf<Item>(
  job: Job,
  columns: Columns<Item>,
  usual: readonly string[],
  items: readonly Item[],
): Row[] {
  const named = job.rest.flatMap((word) => word.split(',')).filter(Boolean);
  const unknown = named.filter((name) => !Object.hasOwn(columns, name));
  if (unknown.length > 0) throw invalid(`Info key(s) ${unknown.join()} are not supported`);
  const names = named.length > 0 ? named : usual;
  return items.map((item) => Object.fromEntries(names.map((name) => [name, columns[name]?.(item)])));
}
