import { type FieldTable, type FieldValue, isTable } from '../../amqp/table';
import { binaryTerm, jsonTerm } from '../../broker/terms';
import { MAX_DEPTH } from '../../formats/limits';
import { EXIT, error } from './failures';

// The JSON in a command's words, and how RabbitMQ refuses it.

const LINE_WIDTH = 79;

const MAX_QUOTED_LENGTH = 1000;

function undecodable(whole: string): string {
  const text = whole.slice(0, MAX_QUOTED_LENGTH);
  const start = 'Could not parse JSON document: {error,';
  const line = `${start}{failed_to_decode_json,${binaryTerm(text)}}}`;
  if (line.length <= LINE_WIDTH) return line;
  return `${start}\n${' '.repeat(35)}{failed_to_decode_json,\n${' '.repeat(39)}${binaryTerm(text)}}}`;
}

const isTooDeep = (value: unknown, room: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1)));

/** It has to fit into a lab's file, some levels down. */
const MAX_VALUE_DEPTH = MAX_DEPTH / 2;

export function jsonIn(text: string): FieldValue {
  let value: FieldValue;
  try {
    value = JSON.parse(text) as FieldValue;
  } catch {
    throw error(undecodable(text), EXIT.unavailable, { about: 'json' });
  }
  if (isTooDeep(value, MAX_VALUE_DEPTH)) throw error(`JSON may be nested at most ${MAX_VALUE_DEPTH} deep`);
  return value;
}

export function tableIn(text: string): FieldTable {
  const value = jsonIn(text);
  if (!isTable(value)) throw error(`{:badmap, ${jsonTerm(value)}}`, EXIT.unavailable, { about: 'json' });
  return value;
}
