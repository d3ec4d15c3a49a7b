import { defineMessages } from '../catalogue';

export const terminalMessages = defineMessages('terminal', {
  label: 'Terminal',
  inputLabel: 'Terminal input. Tab completes a word; on an empty line it leaves the terminal.',
  tooMuchOutput: 'Too much output to announce. Move through the rows to read it.',
  greeting: 'A shell on the simulated cluster.\nTry “kubectl --help”, or paste from a tutorial.',
  screenReaderMode: 'Screen reader mode',
  completeKey: 'Complete the word',
  previousKey: 'Previous command',
  nextKey: 'Next command',
  interruptKey: 'Stop',
  scrubbed: 'Interrupted, because the playhead was moved.',
  detached: 'The story has changed. This command goes on as a step on the timeline.',
  cannotRun: 'The scenario cannot run as it stands. Fix the problem shown above the lanes, or undo the last change.',
  failed: 'The simulation stopped: {message}',
  refused: 'That could not be added to the story. {reason}',
  restarted: 'The terminal stopped and was started again. Your steps and files are safe; shell variables are gone.',
  opened: '{name} is open in the editor. Commands see it as you type.',
  editing: 'Save or cancel in the editor to go on.',
  moreCompletions: '… and {count, number} more',
});
