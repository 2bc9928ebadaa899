import { type FieldTable, type FieldValue, isList } from '../../../amqp/table';
import type { JsonPath } from '../../../formats/problem';
import { isJsonObject, tableFrom } from '../../json-values';
import { Rejection } from '../../rejection';
import { Fault, Unsimulated } from './fault';

/** The AMQP table in a field of an entry. A list is taken for a table as it is, and so holds nothing that counts. */
export function tableAt(field: JsonPath, given: FieldValue = {}, convert: typeof tableFrom = tableFrom): FieldTable {
  if (isList(given)) return {};
  if (!isJsonObject(given)) throw new Fault('function_clause', field, 'object');
  try {
    return convert(given);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    const key = Object.keys(given).find((name) => !converts({ [name]: given[name] ?? null })) ?? '';
    if (error.message === 'null_not_allowed') throw new Fault(error.message, [...field, key]);
    throw new Unsimulated(error.message, [...field, key]);
  }
}

function converts(table: FieldTable): boolean {
  try {
    tableFrom(table);
    return true;
  } catch {
    return false;
  }
}

/** An import words an AMQP error in its own way. */
export const asImported = (refusal: string): string =>
  refusal.replace(/^([A-Z_]+) - /, (_, name: string) => `${name.toLowerCase()}: `);
