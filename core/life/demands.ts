import { type FieldTable, fieldOf, isSameValue } from '../amqp/table';
import type { Binding } from '../broker/exchanges/binding';
import { wordsOf } from '../broker/exchanges/topic-words';
import { isTooLong } from '../edits/names';
import { CONSISTENT_HASH } from '../lab/plugins';

const ONE_WORD = Symbol('*');
const ANY_WORDS = Symbol('#');

/** Wildcards are symbols, because on a direct exchange `*` and `#` are words like any other. */
type KeyPattern = readonly (string | typeof ONE_WORD | typeof ANY_WORDS)[];

/** What a message must look like to pass the bindings so far. */
export interface Demands {
  readonly key: KeyPattern;
  /** As in a binding, a void value asks only that the header be there. */
  readonly headers: FieldTable;
  /** The word that takes a wildcard's place. */
  readonly filler: string;
}

export interface Sample {
  readonly key: string;
  readonly headers: FieldTable;
}

/** The word that stands where anything would do. */
export const FILLER = 'misc';

/** Enough keys for a hash to spread them over a few queues. */
export const SPREAD_KEYS = Array.from({ length: 8 }, (_, index) => `key-${index + 1}`);

/** The broker reads these as lists of routing keys, and closes the channel over anything else. */
const ROUTING_HEADERS = ['CC', 'BCC'];

export const NO_DEMANDS: Demands = { key: [ANY_WORDS], headers: {}, filler: '' };

export const exactKey = (key: string): Demands => ({ ...NO_DEMANDS, key: wordsOf(key) });

/** For a message that no binding should take, so that it goes to the alternate exchange. */
export const unmatched = (demands: Demands): Demands => ({ ...demands, filler: 'unmatched' });

/** The ways to satisfy one more binding as well, of which there may be none. */
export function through(demands: Demands, exchangeType: string, binding: Binding): Demands[] {
  if (exchangeType === 'headers') {
    return headersFor(demands.headers, binding.arguments).map((headers) => ({ ...demands, headers }));
  }
  if (exchangeType === CONSISTENT_HASH) return SPREAD_KEYS.map((filler) => ({ ...demands, filler }));
  if (exchangeType !== 'direct' && exchangeType !== 'topic') return [demands];
  if (isTooLong(binding.routingKey)) return [];
  const words = wordsOf(binding.routingKey);
  const key = overlap(demands.key, exchangeType === 'topic' ? words.map(asWildcard) : words);
  return key ? [{ ...demands, key, filler: demands.filler || FILLER }] : [];
}

/** A message that meets the demands, unless it could not be published. */
export function sampleOf({ key: pattern, headers, filler }: Demands): Sample | undefined {
  const key = pattern.map((part) => (typeof part === 'string' ? part : filler)).join('.');
  const isSendable = !isTooLong(key) && !ROUTING_HEADERS.some((name) => name in headers);
  const filled = Object.entries(headers).map(([name, value]) => [name, value ?? FILLER] as const);
  return isSendable ? { key, headers: Object.fromEntries(filled) } : undefined;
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

function headersFor(headers: FieldTable, table: FieldTable): FieldTable[] {
  const mode = fieldOf(table, 'x-match');
  const withX = mode === 'all-with-x' || mode === 'any-with-x';
  const pairs = Object.entries(table).filter(([name]) => name !== 'x-match' && (withX || !name.startsWith('x-')));
  const fitting = pairs.flatMap(([name, wanted]) => {
    const earlier = fieldOf(headers, name) ?? null;
    return wanted === null || earlier === null || isSameValue(earlier, wanted)
      ? [[name, wanted ?? earlier] as const]
      : [];
  });
  if (mode === 'any' || mode === 'any-with-x') return fitting.map(([name, value]) => ({ ...headers, [name]: value }));
  return fitting.length < pairs.length ? [] : [{ ...headers, ...Object.fromEntries(fitting) }];
}
