import { byteLength } from '../amqp/message';
import { type FieldTable, type FieldValue, fieldOf, isSameValue } from '../amqp/table';
import type { Binding } from '../broker/exchanges/binding';
import { wordsOf } from '../broker/exchanges/topic-words';
import { MAX_NAME_BYTES } from '../lab/clients';

const ONE_WORD = Symbol('*');
const ANY_WORDS = Symbol('#');

/** Wildcards are symbols, because on a direct exchange `*` and `#` are words like any other. */
type KeyPattern = readonly (string | typeof ONE_WORD | typeof ANY_WORDS)[];

/** What a message must look like to pass the bindings so far. */
export interface Demands {
  readonly key: KeyPattern;
  readonly headers: FieldTable;
  /** The word that takes a wildcard's place. */
  readonly filler: string;
}

export interface Sample {
  readonly key: string;
  readonly headers: FieldTable;
}

const ANY = 'any';

/** The broker reads these as lists of routing keys, and closes the channel over anything else. */
const ROUTING_HEADERS = ['CC', 'BCC'];

export const NO_DEMANDS: Demands = { key: [ANY_WORDS], headers: {}, filler: '' };

export const exactKey = (key: string): Demands => ({ ...NO_DEMANDS, key: wordsOf(key) });

/** For a message that no binding should take, so that it goes to the alternate exchange. */
export const unmatched = (demands: Demands): Demands => ({ ...demands, filler: 'unmatched' });

/** Adds what one more binding asks for. There is nothing if no message can satisfy both. */
export function through(demands: Demands, exchangeType: string, binding: Binding): Demands | undefined {
  if (exchangeType === 'headers') return { ...demands, headers: withHeaders(demands.headers, binding.arguments) };
  if (exchangeType !== 'direct' && exchangeType !== 'topic') return demands;
  if (byteLength(binding.routingKey) > MAX_NAME_BYTES) return undefined;
  const words = wordsOf(binding.routingKey);
  const key = overlap(demands.key, exchangeType === 'topic' ? words.map(asWildcard) : words);
  return key && { ...demands, key, filler: demands.filler || ANY };
}

/** A message that meets the demands, unless it could not be published. */
export function sampleOf({ key: pattern, headers, filler }: Demands): Sample | undefined {
  const key = pattern.map((part) => (typeof part === 'string' ? part : filler)).join('.');
  const isSendable = byteLength(key) <= MAX_NAME_BYTES && !ROUTING_HEADERS.some((name) => name in headers);
  return isSendable ? { key, headers } : undefined;
}

const asWildcard = (word: string): KeyPattern[number] => (word === '*' ? ONE_WORD : word === '#' ? ANY_WORDS : word);

/** A pattern of which every key fits both, if there is one. */
function overlap(a: KeyPattern, b: KeyPattern): KeyPattern | undefined {
  const tried = new Set<number>();

  function from(i: number, j: number): KeyPattern | undefined {
    const left = a[i];
    const right = b[j];
    if (left === undefined && right === undefined) return [];
    const place = i * (b.length + 1) + j;
    if (tried.has(place)) return undefined;
    tried.add(place);
    if (left === ANY_WORDS && right === ANY_WORDS) return before(ANY_WORDS, from(i + 1, j) ?? from(i, j + 1));
    if (left === ANY_WORDS) return from(i + 1, j) ?? (right === undefined ? undefined : before(right, from(i, j + 1)));
    if (right === ANY_WORDS) return from(i, j + 1) ?? (left === undefined ? undefined : before(left, from(i + 1, j)));
    if (left === undefined || right === undefined) return undefined;
    if (left === ONE_WORD) return before(right, from(i + 1, j + 1));
    return right === ONE_WORD || left === right ? before(left, from(i + 1, j + 1)) : undefined;
  }
  return from(0, 0);
}

const before = (part: KeyPattern[number], rest: KeyPattern | undefined): KeyPattern | undefined =>
  rest && [part, ...rest];

function withHeaders(headers: FieldTable, table: FieldTable): FieldTable {
  const mode = fieldOf(table, 'x-match');
  const withX = mode === 'all-with-x' || mode === 'any-with-x';
  const pairs = Object.entries(table).filter(([name]) => name !== 'x-match' && (withX || !name.startsWith('x-')));
  // A void value asks only that the header be there.
  const valueFor = (name: string, wanted: FieldValue): FieldValue => wanted ?? fieldOf(headers, name) ?? ANY;
  const wanted = pairs.map(([name, value]) => [name, valueFor(name, value)] as const);
  const fitting = wanted.filter(([name, value]) => isSameValue(fieldOf(headers, name) ?? value, value));
  const needed = mode === 'any' || mode === 'any-with-x' ? fitting.slice(0, 1) : fitting;
  return { ...headers, ...Object.fromEntries(needed) };
}
