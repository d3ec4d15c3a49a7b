import { defineMessages } from '../catalogue';

export const pageMessages = defineMessages('page', {
  product: 'Rollout Playground',
  views: 'Views',
  'view.play': 'Play',
  'view.compare': 'Compare',
  'view.sweep': 'Sweep',
  'view.review': 'Review',
  pin: 'Pin to compare',
  'view.lessons': 'Lessons',
  settings: 'Settings and manifest',
  resizeSide: 'Width of the settings',
  notSaved:
    'This browser’s storage is blocked or full, so your work will be gone after a reload. Copy your YAML before you leave.',
  rescued: 'Your saved work could not be opened. Its text is in the editor, as {file}.',
  refused: 'This cannot run.',
  lastGoodRun: 'This cannot run, so the last good run is still on screen.',
  engineFailed: 'The simulator stopped on the last change. Your work is as it was before.',
  moreProblems: '{count, plural, one {And # more problem.} other {And # more problems.}}',
  undoEdit: 'Undo the edit',
  laterSteps:
    'The step was added here. {count, plural, one {The step that comes later was} other {The # steps that come later were}} kept.',
  dropLaterSteps: '{count, plural, one {Drop it} other {Drop them}}',
  onLine: 'Line {line}:',
});
