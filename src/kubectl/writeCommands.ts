import type { Command } from './command';
import { apply } from './write/apply';
import { autoscale } from './write/autoscale';
import { CORDON_COMMANDS } from './write/cordon';
import { create } from './write/create';
import { CONFIG_GENERATORS } from './write/createConfig';
import { SERVICE_GENERATORS } from './write/createService';
import { WORKLOAD_GENERATORS } from './write/createWorkload';
import { deleteCommand } from './write/delete';
import { drain } from './write/drain';
import { expose } from './write/expose';
import { generatorCommand } from './write/generator';
import { annotate, label } from './write/metadata';
import { patch } from './write/patch';
import { replace } from './write/replace';
import { pause, restart, resume } from './write/rollout';
import { run } from './write/run';
import { scale } from './write/scale';
import { setResources, setSelector, setServiceAccount } from './write/set';
import { setEnv } from './write/setEnv';
import { setImage } from './write/setImage';
import { taint } from './write/taint';
import { undoCommand } from './write/undo';

/** The commands that a step can hold. This is all of kubectl that replay loads. */
export const WRITE_COMMANDS: readonly Command[] = [
  apply,
  create,
  ...[...WORKLOAD_GENERATORS, ...CONFIG_GENERATORS, ...SERVICE_GENERATORS].map((generator) =>
    generatorCommand(generator),
  ),
  run,
  expose,
  autoscale,
  replace,
  deleteCommand,
  patch,
  scale,
  label,
  annotate,
  setImage,
  setEnv,
  setResources,
  setSelector,
  setServiceAccount,
  undoCommand(),
  pause,
  resume,
  restart,
  ...CORDON_COMMANDS,
  drain,
  taint,
];
