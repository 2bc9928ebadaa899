// The messages of a long backlog differ in a few numbers and a body. Kept field by field, they take far less room.

/** Texts that differ in more are kept as they are, since the queues that have them share them. */
const MAX_MIDDLE = 16;
/** Nor is a long text searched. */
const MAX_TEXT = 1000;

type Fields = Record<string, unknown>;

/** What one field is in each of some items. */
type Column =
  | { readonly is: 'listed'; readonly values: readonly unknown[] }
  | { readonly is: 'counting'; readonly first: number; readonly step: number }
  /** Texts that begin and end alike. What lies between is in `middles`, `width` characters of each. */
  | {
      readonly is: 'framed';
      readonly start: string;
      readonly end: string;
      readonly middles: string;
      readonly width: number;
    }
  /** Each is like `model`, but for these fields. */
  | { readonly is: 'alike'; readonly model: object; readonly differing: readonly (readonly [string, Column])[] };

const isPlain = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && (Array.isArray(value) || value.constructor === Object);

function hasKeys(value: object, keys: readonly string[]): boolean {
  const own = Object.keys(value);
  return own.length === keys.length && own.every((key, index) => key === keys[index]);
}

function countingColumn(values: readonly unknown[]): Column | undefined {
  const [first, second] = values;
  if (typeof first !== 'number' || typeof second !== 'number') return undefined;
  const step = second - first;
  const counts = values.every((value, index) => Object.is(value, first + index * step));
  return counts ? { is: 'counting', first, step } : undefined;
}

/** The bodies that a producer makes from one template mostly differ in a number, which has as many digits in each. */
function framedColumn(values: readonly unknown[]): Column | undefined {
  const [model] = values;
  if (typeof model !== 'string' || model.length > MAX_TEXT) return undefined;
  let [from, to] = [model.length, 0];
  for (const text of values) {
    if (typeof text !== 'string' || text.length !== model.length) return undefined;
    while (from > 0 && !text.startsWith(model.slice(0, from))) from--;
    while (to < model.length && !text.endsWith(model.slice(to))) to++;
  }
  const width = to - from;
  if (width <= 0 || width > MAX_MIDDLE) return undefined;
  const middles = (values as string[]).map((text) => text.slice(from, to)).join('');
  return { is: 'framed', start: model.slice(0, from), end: model.slice(to), middles, width };
}

function alikeColumn(values: readonly unknown[]): Column | undefined {
  const [model] = values;
  if (!isPlain(model)) return undefined;
  const keys = Object.keys(model);
  const isLike = (value: unknown): boolean =>
    isPlain(value) && Array.isArray(value) === Array.isArray(model) && hasKeys(value, keys);
  if (!values.every(isLike)) return undefined;
  const differing = keys.flatMap((key) => {
    const fields = values.map((value) => (value as Fields)[key]);
    if (fields.every((field) => Object.is(field, fields[0]))) return [];
    const column = columnOf(fields);
    return column.is === 'alike' && column.differing.length === 0 ? [] : [[key, column] as const];
  });
  return { is: 'alike', model, differing };
}

const columnOf = (values: readonly unknown[]): Column =>
  countingColumn(values) ?? framedColumn(values) ?? alikeColumn(values) ?? { is: 'listed', values };

function valueAt(column: Column, index: number): unknown {
  if (column.is === 'listed') return column.values[index];
  if (column.is === 'counting') return column.first + index * column.step;
  if (column.is === 'framed') {
    const { start, end, middles, width } = column;
    return start + middles.slice(index * width, (index + 1) * width) + end;
  }
  const { model, differing } = column;
  const value = (Array.isArray(model) ? [...(model as unknown[])] : { ...model }) as Fields;
  for (const [key, field] of differing) value[key] = valueAt(field, index);
  return Object.isFrozen(model) ? Object.freeze(value) : value;
}

/** Items of plain data. What comes out equals what went in, but need not be the same object. */
export class Packed<Item> {
  readonly length: number;
  private readonly column: Column;

  constructor(items: readonly Item[]) {
    this.length = items.length;
    this.column = columnOf(items);
    Object.freeze(this);
  }

  at(index: number): Item {
    return valueAt(this.column, index) as Item;
  }

  unpack(): Item[] {
    return Array.from({ length: this.length }, (_, index) => this.at(index));
  }
}
