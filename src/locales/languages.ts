/** Each language's own name, by its BCP 47 tag. All but English are model-made. */
export const LANGUAGES = {
  en: 'English',
  bn: 'বাংলা',
  ru: 'Русский',
  'zh-Hant': '繁體中文',
  th: 'ไทย',
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

/** The first of a visitor's languages that we have. `zh-TW` finds Traditional Chinese, and `zh-CN` does not. */
export function preferredLanguage(wanted: readonly string[]): Language {
  const ours = (tag: string): Language | undefined =>
    /^zh-(hant|tw|hk|mo)\b/i.test(tag) ? 'zh-Hant' : LANGUAGE_TAGS.find((language) => language === tag.split('-')[0]);
  return wanted.map(ours).find(Boolean) ?? 'en';
}
