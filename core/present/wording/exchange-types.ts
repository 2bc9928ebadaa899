import type { ExchangeWords } from '../../broker/exchanges/exchange-type';
import { EXCHANGE_TYPES } from '../../broker/exchanges/types';
import type { Language } from '../language';

// An exchange type brings its words with it, so that adding one takes a single file.

type Table<Entry> = Record<string, Entry>;
type Words = Required<ExchangeWords>;

/** By the name of the type. */
export function exchangeTypesIn(language: Language): Table<Omit<Words, 'plugin'>> {
  const entries = EXCHANGE_TYPES.flatMap(({ name, words }) => (words ? [[name, words[language]]] : []));
  return Object.fromEntries(entries) as Table<Words>;
}

/** By the name of the plugin. */
export function pluginSwitchesIn(language: Language): Table<Words['plugin']> {
  const entries = EXCHANGE_TYPES.flatMap(({ plugin, words }) => (plugin ? [[plugin, words?.[language].plugin]] : []));
  return Object.fromEntries(entries) as Table<Words['plugin']>;
}
