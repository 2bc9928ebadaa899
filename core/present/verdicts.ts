import type { FieldValue } from '../amqp/table';
import type { HeaderVerdict, Verdict, WordVerdict } from '../broker/exchanges/binding';
import { traitsOf } from '../broker/exchanges/types';
import type { Translate } from './language';
import { type Phrase, phrase, wordKey } from './phrase';
import { quoteValue } from './values';

export interface VerdictWords {
  matched: boolean;
  destination: string;
  /** The binding, a word or a header at a time. */
  chips: { text: string; result: WordVerdict['result'] }[];
  reasons: Phrase[];
}

/** Why one binding did or did not take a message. */
export function wordVerdict(t: Translate, verdict: Verdict): VerdictWords {
  const { matched, binding } = verdict;
  const words = (chips: VerdictWords['chips'], reasons: Phrase[]): VerdictWords => ({
    matched,
    destination: binding.destination,
    chips,
    reasons,
  });
  const wholeKey = [{ text: wordKey(binding.routingKey), result: matched ? 'match' : 'miss' } as const];
  if ('values' in verdict) {
    const { type, because, values } = verdict;
    const reason = phrase(t, `inspector.exchangeType.${type}.reasons.${because}`, values);
    return words(traitsOf(type)?.ignoresKeys ? [] : wholeKey, [reason]);
  }
  switch (verdict.because) {
    case 'fanout':
      return words([], []);
    case 'queue-name':
    case 'key-equal':
      return words(wholeKey, []);
    case 'key-differs':
    case 'case-differs':
    case 'wildcard-is-literal':
      return words(wholeKey, [phrase(t, `insight.verdict.${verdict.because}`, { key: verdict.key })]);
    case 'hops-left':
    case 'max-hops':
    case 'been-there':
      return words([], [phrase(t, `relays.verdict.${verdict.because}`, { hops: verdict.hops, most: verdict.maxHops })]);
    case 'hashed':
      return words(wholeKey, hashReasons(t, verdict));
    case 'headers':
      return words(verdict.headers.map(headerChip), headerReasons(t, verdict));
    default: {
      const chips = verdict.words.map(({ pattern, result }) => ({ text: wordKey(pattern), result }));
      return words(chips.length > 0 ? chips : wholeKey, topicReasons(t, verdict));
    }
  }
}

/** Buckets are shown as counted from 1. */
function hashReasons(t: Translate, verdict: Extract<Verdict, { because: 'hashed' }>): Phrase[] {
  const { matched, source, name, value, bucket, bucketCount: total, first, count } = verdict;
  const range = count > 1 ? `${first + 1}–${first + count}` : String(first + 1);
  const values = { header: name, actual: quoteValue(value ?? null), bucket: bucket + 1, total, range };
  if (!matched) return [phrase(t, 'plugins.verdict.otherBucket', values)];
  return [
    phrase(t, `plugins.verdict.hashed.${value === undefined ? 'missing' : source}`, values),
    phrase(t, 'plugins.verdict.ownBucket', values),
  ];
}

function topicReasons(t: Translate, { because, words, surplus }: Extract<Verdict, { words: unknown }>): Phrase[] {
  if (because === 'key-too-long') return [phrase(t, 'insight.verdict.key-too-long', { word: surplus.join('.') })];
  if (because === 'words-match') {
    return words
      .filter(({ pattern }) => pattern === '*' || pattern === '#')
      .map(({ pattern: wanted, words: taken }) =>
        phrase(t, taken.length > 0 ? 'insight.verdict.took' : 'insight.verdict.tookNothing', {
          wanted,
          word: taken.join('.'),
        }),
      );
  }
  const missAt = words.findIndex(({ result }) => result === 'miss');
  // Counted in the key, where a `#` before the miss may have taken any number of words.
  const position = words.slice(0, missAt).flatMap((word) => word.words).length + 1;
  const values = { position, wanted: words[missAt]?.pattern ?? '', actual: words[missAt]?.words[0] ?? '' };
  return [phrase(t, `insight.verdict.${because}`, values)];
}

function headerChip({ name, wanted, result }: HeaderVerdict): VerdictWords['chips'][number] {
  const text = wanted === null ? name : `${name}=${quoteValue(wanted)}`;
  return { text, result: result === 'match' ? 'match' : result === 'ignored' ? 'unreached' : 'miss' };
}

function headerReasons(t: Translate, { needs, headers }: Extract<Verdict, { because: 'headers' }>): Phrase[] {
  const counted = headers.some(({ result }) => result !== 'ignored');
  const quoted = (value: FieldValue = null): string => quoteValue(value);
  return [
    phrase(t, counted ? `insight.verdict.needs.${needs}` : `insight.verdict.noPairs.${needs}`),
    ...headers.flatMap(({ name, wanted, actual, result }) =>
      result === 'match'
        ? []
        : [
            phrase(t, `insight.verdict.header.${result}`, {
              header: name,
              wanted: quoted(wanted),
              actual: quoted(actual),
            }),
          ],
    ),
  ];
}
