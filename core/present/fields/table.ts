import type { FieldTable, FieldValue } from '../../amqp/table';
import { isTooLong } from '../../edits/names';
import { parseJson, printJson } from '../../formats/json';
import { isSpelledNumber, numberFrom } from '../../formats/numbers';
import { type FileProblem, Unreadable } from '../../formats/problem';
import type { Translate } from '../language';
import { wordProblem } from '../problems';
import { type Reading, readNumber, tidyNumber } from './input';

/** `json` holds lists, tables and values that name their wire type. */
export const VALUE_TYPES = ['string', 'number', 'boolean', 'void', 'json'] as const;

/** One pair of a field table, as it is typed. */
export interface Row {
  name: string;
  type: (typeof VALUE_TYPES)[number];
  text: string;
}

export function rowOf(name: string, value: FieldValue): Row {
  if (value === null) return { name, type: 'void', text: '' };
  if (isSpelledNumber(value)) return { name, type: 'number', text: value.literal };
  if (typeof value === 'object') return { name, type: 'json', text: printJson(value).replace(/\n */g, ' ').trim() };
  return { name, type: typeof value as Row['type'], text: String(value) };
}

function readValue(t: Translate, { type, text }: Row): Reading<FieldValue> {
  switch (type) {
    case 'string':
      return { value: text };
    case 'void':
      return { value: null };
    case 'boolean': {
      const word = text.trim().toLowerCase();
      return word === 'true' || word === 'false'
        ? { value: word === 'true' }
        : { problem: t('inspector.problem.flag') };
    }
    case 'number':
      return readTypedNumber(t, text);
    case 'json':
      return readJson(t, text);
  }
}

/** `1.0` stays a double, and a long integer keeps every digit. */
function readTypedNumber(t: Translate, text: string): Reading<FieldValue> {
  const reading = readNumber(t, text);
  const tidy = tidyNumber(text);
  if ('problem' in reading || !/^-?(0|[1-9]\d*)(\.\d+)?$/.test(tidy)) return reading;
  return { value: numberFrom(tidy) as FieldValue };
}

function readJson(t: Translate, text: string): Reading<FieldValue> {
  if (text.trim() === '') return { problem: t('inspector.problem.json') };
  const warnings: FileProblem[] = [];
  try {
    const value = parseJson(text, warnings) as FieldValue;
    return warnings[0] ? { problem: wordProblem(t, warnings[0]) } : { value };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: wordProblem(t, error.problem) };
    throw error;
  }
}

/** The table with a row added, or put in the place of the one called `oldName`. */
export function withRow(t: Translate, table: FieldTable, row: Row, oldName?: string): Reading<FieldTable> {
  const name = row.name === oldName ? oldName : row.name.trim();
  if (name !== oldName) {
    if (name === '') return { problem: t('canvas.problem.empty') };
    if (Object.hasOwn(table, name)) return { problem: t('canvas.problem.taken') };
  }
  if (isTooLong(name)) return { problem: t('canvas.problem.too-long') };
  const reading = readValue(t, row);
  if ('problem' in reading) return reading;
  const pair = [name, reading.value] as const;
  const pairs = Object.entries(table).map((each) => (each[0] === oldName ? pair : each));
  return { value: Object.fromEntries(oldName === undefined ? [...pairs, pair] : pairs) };
}
