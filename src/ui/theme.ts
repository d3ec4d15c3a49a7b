import { create } from 'zustand';

export type Theme = 'light' | 'dark';
type ThemeChoice = Theme | 'system';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** `theme` is what is on screen. Whatever paints outside CSS (a canvas, Monaco, xterm) follows it. */
export const useTheme = create<{ choice: ThemeChoice; theme: Theme }>(() => ({ choice: 'system', theme: 'light' }));

export function chooseTheme(choice: ThemeChoice): void {
  const systemTheme = systemIsDark.matches ? 'dark' : 'light';
  const theme = choice === 'system' ? systemTheme : choice;
  document.documentElement.dataset.theme = theme;
  useTheme.setState({ choice, theme });
}

/** Call once, before the first render. */
export function startTheme(choice: ThemeChoice): void {
  chooseTheme(choice);
  systemIsDark.addEventListener('change', () => chooseTheme(useTheme.getState().choice));
}

/** The present value of a token of theme.css, such as `--surface`. Colours are in hex. */
export function readToken(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}
