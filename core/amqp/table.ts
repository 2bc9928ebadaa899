/**
 * A value in an AMQP field table, as JSON. A bare integer stands for the smallest signed type that holds it;
 * `{ '!': 'int64', value: 1 }` names a wire type, as amqplib and the conformance scenarios do.
 */
export type FieldValue = string | number | boolean | null | readonly FieldValue[] | FieldTable;

export interface FieldTable {
  readonly [name: string]: FieldValue;
}
