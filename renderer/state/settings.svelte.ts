import { MediaQuery } from 'svelte/reactivity';
import { z } from 'zod';
import { LANGUAGES, type Language, type Translate, languageOf, translator } from '../../core/present/language';
import { host } from '../host';

export const THEMES = ['system', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];

// Loose, and each field on its own, so that one bad or unknown setting costs no other.
const storedSchema = z.looseObject({
  version: z.int().catch(1),
  language: z.enum(LANGUAGES).catch(languageOf(navigator.language)),
  theme: z.enum(THEMES).catch('system'),
  presenting: z.boolean().catch(false),
});

class Settings {
  #stored = $state.raw(storedSchema.catch(storedSchema.parse({})).parse(host.stored.settings));
  #systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  readonly language: Language = $derived(this.#stored.language);
  readonly theme: Theme = $derived(this.#stored.theme);
  readonly presenting: boolean = $derived(this.#stored.presenting);
  readonly shownTheme: 'light' | 'dark' = $derived.by(() => {
    if (this.theme !== 'system') return this.theme;
    return this.#systemIsDark.current ? 'dark' : 'light';
  });
  readonly translate: Translate = $derived(translator(this.language));

  change(changes: { language?: Language; theme?: Theme; presenting?: boolean }): void {
    this.#stored = { ...this.#stored, ...changes };
    host.store('settings', this.#stored);
  }
}

export const settings = new Settings();

/** Words a key in the current language. Whatever calls it is drawn again when the language changes. */
export const t: Translate = (key, values) => settings.translate(key, values);
