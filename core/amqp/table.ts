/**
 * A value in an AMQP field table, as JSON. A bare integer stands for the smallest signed type that holds it;
 * `{ '!': 'int64', value: 1 }` names a wire type, as amqplib and the conformance scenarios do.
 */
export type FieldValue = string | number | boolean | null | readonly FieldValue[] | FieldTable;

export interface FieldTable {
  readonly [name: string]: FieldValue;
}

/** RabbitMQ's names for the wire types, which its error texts quote. */
const TYPE_NAMES = new Map([
  ['int8', 'byte'],
  ['uint8', 'unsignedbyte'],
  ['int16', 'short'],
  ['uint16', 'unsignedshort'],
  ['int32', 'signedint'],
  ['int', 'signedint'],
  ['uint32', 'unsignedint'],
  ['int64', 'long'],
  ['float64', 'double'],
  ['bytes', 'binary'],
  ['string', 'longstr'],
  ['boolean', 'bool'],
  ['object', 'table'],
]);

const INTEGER_TYPES = new Set(['byte', 'unsignedbyte', 'short', 'unsignedshort', 'signedint', 'unsignedint', 'long']);

export const isList = (value: FieldValue | undefined): value is readonly FieldValue[] => Array.isArray(value);

export const isTable = (value: FieldValue | undefined): value is FieldTable =>
  typeof value === 'object' && value !== null && !isList(value);

/** A table's own field, so that a name such as `constructor` is a name like any other. */
export const fieldOf = (table: FieldTable | undefined, name: string): FieldValue | undefined =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;

export const withoutFields = (table: FieldTable, names: readonly string[]): FieldTable =>
  Object.fromEntries(Object.entries(table).filter(([name]) => !names.includes(name)));

export const int64 = (value: number): FieldTable => ({ '!': 'int64', value });

/** An import makes a `long` of each integer, and error texts quote that type. */
export const withLongs = (table: FieldTable): FieldTable =>
  Object.fromEntries(
    Object.entries(table).map(([name, value]) => [name, Number.isSafeInteger(value) ? int64(Number(value)) : value]),
  );

const namedType = (value: FieldValue): string | undefined =>
  isTable(value) && typeof value['!'] === 'string' && 'value' in value ? value['!'] : undefined;

/** The value without the name of its wire type. */
export const bareValue = (value: FieldValue): FieldValue =>
  isTable(value) && namedType(value) ? (value.value ?? null) : value;

function numberType(value: number): string {
  if (!Number.isInteger(value) || Math.abs(value) >= 2 ** 63) return 'double';
  const fits = (bits: number): boolean => value >= -(2 ** (bits - 1)) && value < 2 ** (bits - 1);
  return fits(8) ? 'byte' : fits(16) ? 'short' : fits(32) ? 'signedint' : 'long';
}

export function wireType(value: FieldValue): string {
  if (value === null) return 'void';
  if (isList(value)) return 'array';
  if (typeof value === 'number') return numberType(value);
  const name = namedType(value) ?? typeof value;
  return TYPE_NAMES.get(name) ?? name;
}

/** The number in a field of any integer type. */
export const integerOf = (value: FieldValue | undefined): number | undefined =>
  value !== undefined && INTEGER_TYPES.has(wireType(value)) ? Number(bareValue(value)) : undefined;

/** The kind of a value: integers of every width are one kind, and so are floats. */
export function typeClass(value: FieldValue): string {
  const type = wireType(value);
  return INTEGER_TYPES.has(type) ? 'integer' : type === 'float' ? 'double' : type;
}

/** The same text for values that differ only in the order of their fields, or in what `typeOf` does not tell apart. */
export function fingerprint(value: FieldValue, typeOf: (value: FieldValue) => string = wireType): string {
  const bare = bareValue(value);
  if (isList(bare)) return `[${bare.map((item) => fingerprint(item)).join()}]`;
  if (!isTable(bare)) return `${typeOf(value)}:${JSON.stringify(bare)}`;
  const fields = Object.entries(bare).map(([name, item]) => `${JSON.stringify(name)}=${fingerprint(item)}`);
  return `{${fields.sort().join()}}`;
}

export const isSameValue = (a: FieldValue, b: FieldValue): boolean =>
  a === b ||
  ((typeof a === 'object' || typeof b === 'object') && fingerprint(a, typeClass) === fingerprint(b, typeClass));
