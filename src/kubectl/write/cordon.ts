import type { Node } from '../../kube/types';
import type { Call, Command } from '../command';
import { DRY_RUN_FLAG, SELECTOR_FLAG } from '../commonFlags';
import { usageError } from '../failure';
import { requireTargets } from '../targets';
import { Writer } from './writer';

/** The nodes that `cordon`, `uncordon` and `drain` are given, by name or by `-l`. */
function findNodes(call: Call): Node[] {
  const hasSelector = call.flags.has('selector');
  if (call.args.length === 0 && !hasSelector) throw usageError(call, `USAGE: ${call.command.name} NODE [flags]`);
  if (call.args.length > 0 && hasSelector)
    throw usageError(call, 'cannot specify both a node name and a --selector option');
  const args = hasSelector ? ['nodes'] : call.args.map((arg) => `node/${arg.replace(/^(no|nodes?)\//, '')}`);
  return requireTargets(call, { args }).map(({ object }) => object as Node);
}

/** Returns the nodes. */
export function setUnschedulable(writer: Writer, unschedulable: boolean): Node[] {
  const operation = unschedulable ? 'cordoned' : 'uncordoned';
  const nodes = findNodes(writer.call);
  for (const node of nodes) {
    if (Boolean(node.spec.unschedulable) === unschedulable) writer.report(node, `already ${operation}`);
    else writer.report(writer.update({ ...node, spec: { ...node.spec, unschedulable } }), operation);
  }
  return nodes;
}

export const CORDON_COMMANDS: readonly Command[] = ['cordon', 'uncordon'].map((name) => ({
  name,
  writes: true,
  flags: { ...SELECTOR_FLAG, ...DRY_RUN_FLAG },
  *run(call) {
    setUnschedulable(new Writer(call), name === 'cordon');
  },
}));
