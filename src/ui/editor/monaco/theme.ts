import { readToken, type Theme } from '../../theme';
import { editor } from './monaco';

const SYNTAX = {
  type: '--info',
  string: '--text',
  number: '--good',
  keyword: '--good',
  comment: '--text-muted',
  operators: '--text-muted',
  delimiter: '--text-muted',
};

const COLOURS = {
  'editor.background': '--surface',
  'editor.foreground': '--text',
  'editor.lineHighlightBackground': '--surface-sunken',
  'editorLineNumber.foreground': '--text-muted',
  'editorLineNumber.activeForeground': '--text',
  'editorIndentGuide.background1': '--border',
  'editorIndentGuide.activeBackground1': '--border-strong',
  'editorError.foreground': '--bad-fill',
  'editorWarning.foreground': '--warn',
  'editorWidget.background': '--surface-raised',
  'editorWidget.border': '--border-strong',
  'editorHoverWidget.statusBarBackground': '--surface-sunken',
  'editorSuggestWidget.selectedBackground': '--info-soft',
  'editorSuggestWidget.selectedForeground': '--text',
  'editorSuggestWidget.selectedIconForeground': '--text',
  'editorSuggestWidget.highlightForeground': '--info',
  'editorSuggestWidget.focusHighlightForeground': '--info',
  'textCodeBlock.background': '--surface-hover',
  'textLink.foreground': '--info',
  'menu.background': '--surface-raised',
  'menu.foreground': '--text',
  'list.hoverBackground': '--surface-hover',
  'list.activeSelectionBackground': '--info-soft',
  'list.activeSelectionForeground': '--text',
  'editorWidget.foreground': '--text',
  foreground: '--text',
  focusBorder: '--focus',
  ...Object.fromEntries([1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, '--text-muted'])),
};

/** Monaco reads only six-digit colours, and the build shortens `#ffffff` to `#fff`. */
const colourOf = (token: string): string => readToken(token).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');

/** Paints every editor in the colours that the page has now. */
export function applyTheme(theme: Theme): void {
  editor.defineTheme(`playground-${theme}`, {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(SYNTAX).map(([scope, token]) => ({ token: `${scope}.yaml`, foreground: colourOf(token) })),
    colors: Object.fromEntries(Object.entries(COLOURS).map(([name, token]) => [name, colourOf(token)])),
  });
  editor.setTheme(`playground-${theme}`);
}
