import { type FormatXMLElementFn, IntlMessageFormat } from 'intl-messageformat';
import { languageStore, requestTranslation } from './language';

/** The English messages of one area, in ICU syntax. Other languages are in `<language>/<area>.json`. */
export interface Catalogue<Key extends string = string> {
  area: string;
  english: Record<Key, string>;
}

export type MessageKey<C> = C extends Catalogue<infer Key> ? Key : never;
export type Values = Record<string, string | number | boolean | undefined>;
export type Translate<Key extends string> = (key: Key, values?: Values) => string;

export function defineMessages<Key extends string>(area: string, english: Record<Key, string>): Catalogue<Key> {
  return { area, english };
}

/** The tags that any message may use: strong text, and names or commands as Kubernetes spells them. */
const PLAIN_TAGS: Record<'b' | 'code', FormatXMLElementFn<string>> = {
  b: (parts) => parts.join(''),
  code: (parts) => parts.join(''),
};

const formats = new Map<string, IntlMessageFormat>();

/** The message in the current language, or in English until that has arrived. */
export function messageFormat<Key extends string>({ area, english }: Catalogue<Key>, key: Key): IntlMessageFormat {
  requestTranslation(area);
  const { language, translations } = languageStore.getState();
  const message = translations[area]?.[key] ?? english[key];
  const cacheKey = `${language} ${message}`;
  let format = formats.get(cacheKey);
  // Western digits in every language, since the numbers stand beside YAML and kubectl's output.
  if (!format) formats.set(cacheKey, (format = new IntlMessageFormat(message, `${language}-u-nu-latn`)));
  return format;
}

/** Messages as plain text, for code outside React. */
export function translator<Key extends string>(catalogue: Catalogue<Key>): Translate<Key> {
  return (key, values) => String(messageFormat(catalogue, key).format<string>({ ...PLAIN_TAGS, ...values }));
}
