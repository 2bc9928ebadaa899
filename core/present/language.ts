import { type ParseKeys, type TFunction, createInstance } from 'i18next';
import * as en from './wording/en';
import * as zhCN from './wording/zh-CN';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export const LANGUAGES = ['en', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language under its own name. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', 'zh-CN': '简体中文' };

/** Its results are text, never markup: users' names pass through unescaped. */
export type Translate = TFunction;
export type WordingKey = ParseKeys;

const i18n = createInstance();
void i18n.init({
  resources: { en: { translation: { ...en } }, 'zh-CN': { translation: { ...zhCN } } },
  fallbackLng: 'en',
  initAsync: false,
  interpolation: { escapeValue: false },
});

export const translator = (language: Language): Translate => i18n.getFixedT(language);

/** The language for a system locale such as `zh_CN.UTF-8` or `en-GB`. */
export const languageOf = (locale: string): Language => (locale.toLowerCase().startsWith('zh') ? 'zh-CN' : 'en');
