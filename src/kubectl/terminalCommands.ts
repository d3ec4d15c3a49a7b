import type { Command } from './command';
import { tabbedText } from './print/describe/lines';
import { podTemplate } from './print/describe/workload';
import { CONFIG_COMMANDS } from './terminal/config';
import { OTHER_CREATE_COMMANDS } from './terminal/createOthers';
import { diff } from './terminal/diff';
import { edit } from './terminal/edit';
import { setLastApplied, viewLastApplied } from './terminal/lastAppliedCommands';
import { runAttached } from './terminal/runAttached';
import { UNSIMULATED_COMMANDS } from './terminal/unsimulated';
import { undoCommand } from './write/undo';

/** What the terminal adds to WRITE_COMMANDS, besides the reading verbs. Its `run` and `rollout undo` take the place of those. */
export const TERMINAL_COMMANDS: readonly Command[] = [
  runAttached,
  undoCommand((template) => tabbedText(podTemplate(template))),
  edit,
  diff,
  viewLastApplied,
  setLastApplied,
  ...OTHER_CREATE_COMMANDS,
  ...CONFIG_COMMANDS,
  ...UNSIMULATED_COMMANDS,
];
