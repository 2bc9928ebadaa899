import { type FieldTable, type FieldValue, fieldOf, integerOf, isList, isTable, typeClass } from '../amqp/table';
import { binaryTerm, jsonTerm, listTerm } from './terms';

// How RabbitMQ validates the JSON of a policy, a limit or any other runtime parameter.

export interface Complaint {
  /** In RabbitMQ's words. */
  readonly text: string;
  /** The keys that lead to the value at fault. */
  readonly field: readonly (string | number)[];
}

/** Says what is wrong with the value under a key. */
export type Rule = (key: string, value: FieldValue) => string | Complaint[] | undefined;
export type Rules = Readonly<Record<string, Rule>>;

export const mustBe =
  (wanted: string, accepts: (value: FieldValue) => boolean): Rule =>
  (key, value) =>
    accepts(value) ? undefined : `${key} should be ${wanted}, actually was ${jsonTerm(value)}`;

export const text = mustBe('binary', (value) => typeof value === 'string');
export const flag = mustBe('boolean', (value) => typeof value === 'boolean');
export const number = mustBe('a number', (value) => ['integer', 'double'].includes(typeClass(value)));
export const integer = mustBe('a number', (value) => integerOf(value) !== undefined);

export const oneOf =
  (...options: string[]): Rule =>
  (key, value) =>
    text(key, value) ??
    mustBe(`one of [${options.map(binaryTerm).join()}]`, () => options.some((option) => option === value))(key, value);

export const pairTerm = ([key, value]: [string, FieldValue]): string => `{${binaryTerm(key)},${jsonTerm(value)}}`;

/** Erlang has one empty thing where JSON has two. */
export function asTable(value: FieldValue | undefined): FieldTable | undefined {
  if (isList(value)) return value.length === 0 ? {} : undefined;
  return isTable(value) && typeClass(value) === 'table' ? value : undefined;
}

function unknownKeys(name: string, value: FieldValue, rules: Rules): Complaint[] {
  const pairs = Object.entries(asTable(value) ?? {}).filter(([key]) => !Object.hasOwn(rules, key));
  const terms = isList(value) ? value.map(jsonTerm) : pairs.map(pairTerm).sort();
  const field = pairs.slice(0, 1).map(([key]) => key);
  return terms.length > 0 ? [{ text: `Unrecognised terms ${listTerm(terms)} in ${name}`, field }] : [];
}

/** All that is wrong with a table. RabbitMQ names the last fault first. */
export function tableComplaints(name: string, value: FieldValue, rules: Rules, needed: string[] = []): Complaint[] {
  if (!isList(value) && !asTable(value)) return [{ text: `${name} not a list ${jsonTerm(value)}`, field: [] }];
  const broken = Object.entries(rules).flatMap(([key, rule]) => {
    const given = fieldOf(asTable(value), key);
    const absent = needed.includes(key) ? `Key "${key}" not found in ${name}` : undefined;
    const found = (given === undefined ? absent : rule(key, given)) ?? [];
    if (typeof found === 'string') return [{ text: found, field: [key] }];
    return found.map((inner) => ({ ...inner, field: [key, ...inner.field] })).reverse();
  });
  return [...unknownKeys(name, value, rules), ...broken.reverse()];
}

export const validationFailed = (text: string): string => `Validation failed\n\n${text}\n`;

export const validationFailure = (complaints: readonly Complaint[]): string | undefined =>
  complaints.length > 0 ? validationFailed(complaints.map((each) => each.text).join('\n')) : undefined;

export const allUnder = (rule: Rule, ...keys: string[]): Rules => Object.fromEntries(keys.map((key) => [key, rule]));
