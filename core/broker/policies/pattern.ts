import { RE2JS, RE2JSException } from 're2js';

type NameTest = (name: string) => boolean;

/** `unsafe` is a pattern that RabbitMQ may well take, but that cannot be run in linear time. */
type PatternFault = 'invalid' | 'unsafe';

const MAX_PATTERN_LENGTH = 10_000;

/** Lookaround, atomic groups, backreferences and possessive repeats: PCRE has them, and RE2 does not. */
const NEEDS_BACKTRACKING = /\(\?(?:<?[=!]|>)|\\[1-9kg]|[*+?}]\+/;

function compileLinear(pattern: string): NameTest | undefined {
  try {
    const compiled = RE2JS.compile(pattern);
    return (name) => compiled.test(name);
  } catch (error) {
    if (error instanceof RE2JSException) return undefined;
    throw error;
  }
}

/** Where `wanted` first stands outside every group, character class and escape; -1 if nowhere. */
function indexAtTopLevel(pattern: string, wanted: ')' | '|'): number {
  let depth = 0;
  for (const { 0: token, index } of pattern.matchAll(/\\.|\[\^?\]?(?:\\.|\[:\w+:\]|[^\]\\])*\]?|[()|]/gs)) {
    if (token === wanted && depth === 0) return index;
    if (token === '(') depth++;
    if (token === ')') depth--;
  }
  return -1;
}

/** `^(?!X)Y`, the usual way to leave some names out, is two patterns: X must fail and Y must match. */
function compileExclusion(pattern: string): NameTest | undefined {
  const opening = '^(?!';
  if (!pattern.startsWith(opening)) return undefined;
  const inside = pattern.slice(opening.length);
  const end = indexAtTopLevel(inside, ')');
  const rest = inside.slice(end + 1);
  if (end < 0 || indexAtTopLevel(rest, '|') >= 0) return undefined;
  const excluded = compileLinear(`^(?:${inside.slice(0, end)})`);
  const included = rest.startsWith('(?!') ? compileExclusion(`^${rest}`) : compileLinear(`^(?:${rest})`);
  return excluded && included && ((name) => !excluded(name) && included(name));
}

/** Patterns come from users, so none is given to an engine that backtracks. */
export function compilePattern(pattern: string): NameTest | { fault: PatternFault } {
  if (pattern.length > MAX_PATTERN_LENGTH) return { fault: 'unsafe' };
  const test = compileLinear(pattern) ?? compileExclusion(pattern);
  return test ?? { fault: NEEDS_BACKTRACKING.test(pattern) ? 'unsafe' : 'invalid' };
}
