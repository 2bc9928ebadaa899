import { MediaQuery } from 'svelte/reactivity';
import { type Language, type Translate, languageOf, translator } from '../../core/present/language';
import { type Choices, type Theme, settingsSchema } from '../../core/present/settings';
import { host } from '../host';

class Settings {
  /** Only what the user has chosen, without the defaults. */
  chosen: Choices = $state.raw(settingsSchema.parse(host.stored.settings ?? {}));
  #systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  readonly language: Language = $derived(this.chosen.language ?? languageOf(navigator.language));
  readonly theme: Theme = $derived(this.chosen.theme ?? 'system');
  readonly presenting: boolean = $derived(this.chosen.presenting ?? false);
  readonly minimap: boolean = $derived(this.chosen.minimap ?? false);
  readonly shownTheme: 'light' | 'dark' = $derived.by(() => {
    if (this.theme !== 'system') return this.theme;
    return this.#systemIsDark.current ? 'dark' : 'light';
  });
  readonly translate: Translate = $derived(translator(this.language));

  /** The host gets only the changes, so that they undo none from another window. */
  change(changes: Choices): void {
    this.chosen = { ...this.chosen, ...changes };
    host.store('settings', changes);
  }
}

export const settings = new Settings();

/** Words a key in the current language. Whatever calls it is drawn again when the language changes. */
export const t: Translate = (key, values) => settings.translate(key, values);
