import type { Process } from '../engine/core/process';
import type { Command, Context } from './command';
import { findCommand } from './findCommand';
import { runKubectl } from './kubectl';
import { setImage } from './write/setImage';
import { WRITE_COMMANDS } from './writeCommands';

function allWrites(): readonly Command[] {
  return WRITE_COMMANDS;
}

/** Runs a step's command. Most stories only ship a new image, and then the other verbs need not be loaded. */
export function runWrite(argv: readonly string[], context: Context): Process {
  return runKubectl(argv, context, findCommand(argv, [setImage]).command ? [setImage] : allWrites());
}
