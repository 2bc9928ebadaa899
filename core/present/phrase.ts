import type { Translate, Wording, WordingKey } from './language';

/** A sentence in pieces, so that names and keys can stand out without users' text ever being markup. */
export type Phrase = readonly { text: string; style?: 'name' | 'code' }[];

export type PhraseValues = Readonly<Record<string, string | number>>;

/** `phrase`, with its language and some of its values given. */
export type Say = (key: WordingKey, values?: PhraseValues) => Phrase;

export interface EventWords {
  /** Who did what. */
  text: Phrase;
  /** Why, or what follows from it. */
  detail?: Phrase;
}

/** A placeholder's name decides how its value is set. */
const NAMES = new Set(['queue', 'exchange', 'from', 'to', 'name', 'node', 'place']);
const CODES = new Set(['key', 'word', 'wanted', 'actual', 'header']);

const MARK = '\u0000';

/** The trace calls a shovel `shovel NAME@VHOST`. A sentence calls it what its card does. */
export const wordClient = (client: string): string => /^shovel (.+)@[^@]+$/.exec(client)?.[1] ?? client;

function piece(t: Translate, placeholder: string, text: string, leads: boolean): Phrase[number] {
  if (placeholder === 'client') return { text: wordClient(text), style: 'name' };
  if (NAMES.has(placeholder)) {
    return { text: text || t(leads ? 'insight.defaultExchangeFirst' : 'insight.defaultExchange'), style: 'name' };
  }
  return CODES.has(placeholder) ? { text: wordKey(text), style: 'code' } : { text };
}

export function phrase(t: Translate, key: WordingKey | Wording, values: PhraseValues = {}): Phrase {
  const marked = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : MARK + name + MARK,
  ]);
  const parts = t(key, Object.fromEntries(marked) as PhraseValues).split(MARK);
  return parts
    .map((text, at) => (at % 2 === 0 ? { text } : piece(t, text, String(values[text]), at === 1 && parts[0] === '')))
    .filter(({ text }) => text !== '');
}

/** Adds the vhost, unless that is the one which the reader has in mind. */
export const namingVhost = (t: Translate, words: Phrase, vhost: string, shownVhost = '/'): Phrase =>
  vhost === shownVhost ? words : [...words, ...phrase(t, 'drawer.ledger.inVhost', { name: vhost })];

export const plainText = (pieces: Phrase): string => pieces.map(({ text }) => text).join('');

/** The only thing without a name is the default exchange. */
export const wordName = (t: Translate, name: string): string => name || t('inspector.defaultExchange');

/** An empty key, or one with a space at an end, could not be seen without its quotes. */
export const wordKey = (key: string): string => (key === '' || key !== key.trim() ? `"${key}"` : key);
