import type { Command } from './command';
import { PlainError } from './failure';
import { findCommand } from './findCommand';
import { globalFlagHelp, helpFor } from './help/helpText';
import { apiResources, apiVersions } from './read/apiResources';
import { describe } from './read/describe';
import { events } from './read/events';
import { explain } from './read/explain';
import { get } from './read/get';
import { logs } from './read/logs';
import { rolloutHistory } from './read/rolloutHistory';
import { rolloutStatus } from './read/rolloutStatus';
import { topNode, topPod } from './read/top';
import { clusterInfo, version } from './read/version';
import { wait } from './read/wait';
import { TERMINAL_COMMANDS } from './terminalCommands';
import { WRITE_COMMANDS } from './writeCommands';

const help: Command = {
  name: 'help',
  flags: {},
  *run({ args, out }) {
    const { name } = findCommand(args, ALL_COMMANDS);
    if (!name && args.length > 0) throw new PlainError(`Unknown help topic [\`${args.join('` `')}\`]`);
    out(helpText(name));
  },
};

const options: Command = {
  name: 'options',
  flags: {},
  *run({ out }) {
    out(globalFlagHelp());
  },
};

/** All of kubectl, for the terminal. Of two commands with one name the first is used. */
export const ALL_COMMANDS: readonly Command[] = [
  get,
  describe,
  rolloutStatus,
  rolloutHistory,
  wait,
  logs,
  events,
  topPod,
  topNode,
  explain,
  apiResources,
  apiVersions,
  version,
  clusterInfo,
  help,
  options,
  ...TERMINAL_COMMANDS,
  ...WRITE_COMMANDS,
];

/** For `Context.help`. */
export function helpText(name: string): string {
  return helpFor(name, ALL_COMMANDS);
}
