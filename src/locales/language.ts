import { createStore } from 'zustand/vanilla';

type Translation = Partial<Record<string, string>>;

interface LanguageState {
  /** A BCP 47 tag, and the name of the language's folder. */
  language: string;
  /** By area. English has none, because its messages come with the code that shows them. */
  translations: Partial<Record<string, Translation>>;
}

export const languageStore = createStore<LanguageState>(() => ({ language: 'en', translations: {} }));

const areasInUse = new Set<string>();
let wantedLanguage = 'en';

async function loadTranslation(language: string, area: string): Promise<Translation> {
  const module: { default: Translation } = await import(`../locales/${language}/${area}.json`);
  return module.default;
}

/** Switches once the areas on screen have arrived, so that the page is never in two languages. */
export async function setLanguage(language: string): Promise<void> {
  wantedLanguage = language;
  const translations: LanguageState['translations'] = {};
  const missingAreas = (): string[] => [...areasInUse].filter((area) => !translations[area]);
  while (language !== 'en' && missingAreas().length > 0) {
    await Promise.all(missingAreas().map(async (area) => (translations[area] = await loadTranslation(language, area))));
  }
  if (wantedLanguage === language) languageStore.setState({ language, translations });
}

/** Fetches an area on its first use. If that fails, the area stays in English. */
export function requestTranslation(area: string): void {
  if (areasInUse.has(area)) return;
  areasInUse.add(area);
  if (wantedLanguage !== 'en') setLanguage(wantedLanguage).catch(() => undefined);
}
