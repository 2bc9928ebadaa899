import { z } from 'zod';
import type { Problem } from './problem';
import { suggestionFor } from './spelling';

type Issue = z.core.$ZodIssue;

const MISSING = 'This field is missing';
const UNKNOWN = 'Unknown field';

const KINDS: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number, with no unit or quotes',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, as in [a, b]',
  tuple: 'a list of numbers, as in [190, 0]',
  object: 'a table of fields, as in "name: value"',
  record: 'a table by name',
  map: 'a table by name',
};

/** Zod's complaints in an author's words. Unknown fields come as one complaint, which gets a line for each. */
export const wordIssue: z.core.$ZodErrorMap = (issue) => {
  const { input } = issue;
  if (issue.code === 'unrecognized_keys') {
    const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
    return issue.keys.map((key) => UNKNOWN + suggestionFor(key, known)).join('\n');
  }
  if (input === undefined) return MISSING;
  if (issue.code === 'invalid_value') {
    const known = issue.values.map(String);
    const suggestion = typeof input === 'string' && suggestionFor(input, known);
    return suggestion ? `Unknown value${suggestion}` : `It must be one of: ${known.join(', ')}`;
  }
  if (issue.code === 'too_small' && issue.origin === 'array') return `The list needs at least ${issue.minimum}`;
  if (issue.code === 'too_big' && issue.origin === 'array') return `The list may have at most ${issue.maximum}`;
  if (issue.code !== 'invalid_type') return undefined;
  const needsQuotes = issue.expected === 'string' && (typeof input === 'number' || typeof input === 'boolean');
  const wanted = `It must be ${KINDS[issue.expected] ?? issue.expected}`;
  return needsQuotes ? `${wanted}. Put it in quotes` : input === null ? `${wanted}, and is empty` : wanted;
};

/** A misspelt field also goes missing, and breaks the rules that need it. Those are left for when it is mended. */
export function problemsIn(issues: readonly Issue[]): Problem[] {
  const plain = issues.flatMap(plainest);
  const hasUnknown = plain.some(({ message }) => message.startsWith(UNKNOWN));
  return plain
    .filter(({ code, message }) => !hasUnknown || (code !== 'custom' && message !== MISSING))
    .map(({ path, message }) => [path, message]);
}

/** Of the forms that an action or a check can take, reports only on the one that the author came nearest to. */
function plainest(issue: Issue): Issue[] {
  if (issue.code === 'unrecognized_keys') {
    const lines = issue.message.split('\n');
    return issue.keys.map((key, index) => ({ ...issue, path: [...issue.path, key], message: lines[index] ?? UNKNOWN }));
  }
  if (issue.code !== 'invalid_union') return [issue];
  const [nearest] = issue.errors.toSorted((a, b) => strangeness(a) - strangeness(b));
  return nearest?.flatMap(plainest).map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

/** How many fields a form does not know. One that is nearly its own counts half. */
const strangeness = (issues: Issue[]): number =>
  issues
    .filter(({ code, path }) => code === 'unrecognized_keys' && path.length === 0)
    .flatMap(({ message }) => message.split('\n'))
    .reduce((sum, line) => sum + (line === UNKNOWN ? 1 : 0.5), 0);
