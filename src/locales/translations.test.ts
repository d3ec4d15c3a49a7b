import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_TAGS, preferredLanguage } from './languages';

const catalogues = Object.values(import.meta.glob('./en/*.ts', { eager: true }))
  .flatMap((module) => Object.values(module))
  .filter((value) => value.english);
const files = import.meta.glob('./*/*.json', { eager: true, import: 'default' });

const [LITERAL, SELECT, PLURAL, POUND, TAG] = [0, 5, 6, 7, 8];

function elementsOf(message) {
  const flatten = (elements) =>
    elements.flatMap((element) => [
      element,
      ...flatten(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
    ]);
  return flatten(new IntlMessageFormat(message, 'en').getAst());
}

/** Its values, tags and select cases, in any order. */
function placeholdersOf(message) {
  const names = elementsOf(message).flatMap(({ type, value, options }) => {
    if (type === LITERAL || type === POUND) return [];
    return type === SELECT
      ? Object.keys(options).map((choice) => `${value}:${choice}`)
      : type === TAG
        ? `<${value}>`
        : value;
  });
  return [...new Set(names)].sort((a, b) => a.localeCompare(b));
}

const mapValues = (messages, map) =>
  Object.fromEntries(Object.entries(messages).map(([key, message]) => [key, map(message)]));

describe.each(LANGUAGE_TAGS.filter((tag) => tag !== 'en'))('%s', (language) => {
  test.each(catalogues)('$area has every message, with the same placeholders', ({ area, english }) => {
    expect(mapValues(files[`./${language}/${area}.json`] ?? {}, placeholdersOf)).toEqual(
      mapValues(english, placeholdersOf),
    );
  });

  test("a plural that tells one from many has all of the language's forms", () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const lacking = catalogues
      .flatMap(({ area }) => Object.values(files[`./${language}/${area}.json`] ?? {}))
      .filter((message) =>
        elementsOf(message).some(
          ({ type, options }) => type === PLURAL && options.one && pluralCategories.some((form) => !options[form]),
        ),
      );
    expect(lacking).toEqual([]);
  });
});

test.each([
  [['de-DE', 'ru-RU', 'en'], 'ru'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-CN', 'en-US', 'th'], 'en'],
  [[], 'en'],
])('a visitor who reads %j gets %s', (wanted, language) => {
  expect(preferredLanguage(wanted)).toBe(language);
});
