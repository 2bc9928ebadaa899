import { createInstance } from 'i18next';
import * as en from './wording/en';
import * as zhCN from './wording/zh-CN';

export const LANGUAGES = ['en', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language under its own name. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', 'zh-CN': '简体中文' };

type Singular<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;
type Paths<Table> = {
  [Key in keyof Table & string]: Table[Key] extends string ? Singular<Key> : `${Key}.${Paths<Table[Key]>}`;
}[keyof Table & string];

export type WordingKey = Paths<typeof en>;

/** A text that stands beside what it is about, and in no table: so a rule of advice, or an export format, is one file. */
export type Wording = Readonly<Record<Language, string>>;

/** Its results are text, never markup: users' names pass through unescaped. A `count` picks `_one` or `_other`. */
export type Translate = (key: WordingKey | Wording, values?: Readonly<Record<string, string | number>>) => string;

const i18n = createInstance();
void i18n.init({
  resources: { en: { translation: { ...en } }, 'zh-CN': { translation: { ...zhCN } } },
  fallbackLng: 'en',
  initAsync: false,
  interpolation: { escapeValue: false },
});

export const translator =
  (language: Language): Translate =>
  (key, values) => {
    if (typeof key !== 'string')
      return i18n.services.interpolator.interpolate(key[language], values ?? {}, language, {});
    const count = typeof values?.count === 'number' ? values.count : undefined;
    return i18n.t(key, { lng: language, replace: values, count });
  };

/** The language for a system locale such as `zh_CN.UTF-8` or `en-GB`. */
export const languageOf = (locale: string): Language => (locale.toLowerCase().startsWith('zh') ? 'zh-CN' : 'en');
