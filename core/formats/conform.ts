import type { z } from 'zod';
import { type JsonObject, foundIn, isObject, valueAt } from './json';
import { isSpelledNumber } from './numbers';
import { type FileProblem, type JsonPath, Unreadable, type ValueType } from './problem';

type Issue = z.core.$ZodIssue;

/** The fields that hold an AMQP table, whose schema does not say what it expected. */
const TABLE_FIELDS = new Set<unknown>(['arguments', 'definition', 'headers']);

/** Holds a file's JSON to a schema, first mending in place the slips whose meaning is not in doubt. */
export function conform<Output>(schema: z.ZodType<Output>, json: JsonObject): Output {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const { issues } = result.error;
  const mendedCount = issues.filter((issue) => mend(json, issue)).length;
  const [first] = issues;
  if (mendedCount === 0 && first) throw new Unreadable(problemOf(json, first));
  return conform(schema, json);
}

function mend(json: JsonObject, issue: Issue): boolean {
  const path = issue.path as JsonPath;
  const parent = valueAt(json, path.slice(0, -1));
  const field = path.at(-1);
  if (!isObject(parent) || typeof field !== 'string') return false;
  const value = parent[field];
  if (value === null) return Reflect.deleteProperty(parent, field);
  const meant = meantAs(expectedType(issue), value);
  return meant !== undefined && Reflect.set(parent, field, meant);
}

function meantAs(expected: ValueType | undefined, value: unknown): unknown {
  switch (expected) {
    case 'boolean':
      return typeof value === 'string' && /^(true|false)$/i.test(value) ? /^t/i.test(value) : undefined;
    case 'number':
      if (isSpelledNumber(value)) return Number(value.literal);
      return typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : undefined;
    case 'string':
      if (isSpelledNumber(value)) return value.literal;
      return typeof value === 'number' ? String(value) : undefined;
    // Erlang, Lua and PHP write an empty list and an empty object alike.
    case 'object':
      return Array.isArray(value) && value.length === 0 ? {} : undefined;
    case 'array':
      return isObject(value) && Object.keys(value).length === 0 ? [] : undefined;
    default:
      return undefined;
  }
}

function expectedType(issue: Issue): ValueType | undefined {
  if (issue.code === 'custom' && TABLE_FIELDS.has(issue.path.at(-1))) return 'object';
  if (issue.code !== 'invalid_type') return undefined;
  return issue.expected === 'record' ? 'object' : (issue.expected as ValueType);
}

function problemOf(json: JsonObject, issue: Issue): FileProblem {
  const path = issue.path as JsonPath;
  const value = valueAt(json, path);
  if (value === undefined) return { cause: 'missing', path };
  const found = foundIn(value);
  const expected = expectedType(issue);
  if (expected) return { cause: 'wrong-type', expected, found, path };
  switch (issue.code) {
    case 'unrecognized_keys':
      return { cause: 'unknown-key', path: [...path, ...issue.keys.slice(0, 1)] };
    case 'invalid_value':
      return { cause: 'not-one-of', options: listed(issue.values), found, path };
    case 'invalid_union':
      return { cause: 'not-one-of', options: listed(('options' in issue && issue.options) || []), found, path };
    case 'too_small':
      if (issue.origin === 'string') return { cause: 'text-too-short', path };
      return { cause: 'too-small', limit: Number(issue.minimum), found, path };
    case 'too_big':
      if (issue.origin === 'string') return { cause: 'text-too-long', limit: Number(issue.maximum), path };
      return { cause: 'too-big', limit: Number(issue.maximum), found, path };
    case 'custom':
      // A refinement names its own cause in its `params`.
      return { cause: 'invalid', ...issue.params, path };
    default:
      return { cause: 'invalid', path };
  }
}

const listed = (options: readonly unknown[]): string => options.map((option) => JSON.stringify(option)).join(', ');
