import { defineMessages } from '../catalogue';

export const actionMessages = defineMessages('actions', {
  togglePlay: 'Play or pause',
  previousDecision: 'Previous decision',
  nextDecision: 'Next decision',
  back: 'Back one second',
  forward: 'Forward one second',
  toStart: 'Go to the start',
  toEnd: 'Go to the end',
  slower: 'Play slower',
  faster: 'Play faster',
  toggleLoop: 'Loop',
  toggleFuture: 'Hide the future',
  undo: 'Undo the last edit',
  redo: 'Redo the edit',
  reset: 'Reset',
  toggleTerminal: 'Show or hide the terminal',
  showShortcuts: 'Keyboard shortcuts',
  downloadPlayground: 'Download as one file, for use without a network',
  downloadFailed: 'The file could not be fetched. Check the connection and try again.',
  withKey: '{label} ({key})',
  space: 'Space',
  shortcutsHelp:
    'These work anywhere but in a field, the editor or the terminal. On a step’s marker, the arrow keys move the step and Delete removes it.',
  useSingleKeys: 'Use shortcuts that are a single character',
});
