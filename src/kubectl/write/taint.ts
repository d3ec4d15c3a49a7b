import { checkLabelValue, checkQualifiedName } from '../../kube/names';
import type { Node, Taint } from '../../kube/types';
import { BOOL, cut } from '../args';
import type { Call, Command } from '../command';
import { SELECTOR_FLAG, VALIDATE_FLAG, WRITE_FLAGS } from '../commonFlags';
import { KubectlError, usageError } from '../failure';
import { findTargets, forEachTarget, kindNamed } from '../targets';
import { Writer } from './writer';

/** A taint as typed. One to remove may leave out its effect, and then stands for all with its key. */
interface TaintChange {
  key: string;
  value: string | undefined;
  effect: string | undefined;
  removes: boolean;
}

const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];

export const taint: Command = {
  name: 'taint',
  writes: true,
  flags: { ...SELECTOR_FLAG, ...WRITE_FLAGS, ...VALIDATE_FLAG, all: BOOL, overwrite: BOOL },
  *run(call) {
    const { flags } = call;
    const writer = new Writer(call);
    const isChange = (arg: string): boolean => /[=:]|-$/.test(arg);
    const args = call.args.filter((arg) => !isChange(arg));
    const [type = '', name = args[1]] = args[0]?.split('/') ?? [];
    if (!type) throw new KubectlError('one or more resources must be specified as <resource> <name>');
    const changes = call.args.filter(isChange).map((arg) => parseTaint(call, arg));
    if (changes.length === 0) throw new KubectlError('at least one taint update is required');
    if (kindNamed(type).kind !== 'Node')
      throw new KubectlError(`invalid resource type ${type}, only node types are supported`);
    if (!name && !flags.bool('all') && !flags.has('selector'))
      throw new KubectlError("at least one resource name must be specified since 'all' parameter is not set");
    forEachTarget(findTargets(call, { args }), ({ object }) => {
      const node = object as Node;
      const taints = changedTaints(call, node, changes);
      const removes = changes.filter((change) => change.removes).length;
      const operation = flags.bool('overwrite')
        ? 'modified'
        : removes === changes.length
          ? 'untainted'
          : removes
            ? 'modified'
            : 'tainted';
      writer.report(writer.update({ ...node, spec: { ...node.spec, taints } }), operation, '');
    });
  },
};

function parseTaint(call: Call, arg: string): TaintChange {
  const removes = arg.endsWith('-');
  const spec = removes ? arg.slice(0, -1) : arg;
  const [pair, effect] = cut(spec, ':');
  if (effect !== undefined && !EFFECTS.includes(effect))
    throw usageError(call, `invalid taint effect: ${effect}, unsupported taint effect`);
  const [key, value] = effect ? cut(pair, '=') : [pair];
  const problems = [...checkLabelValue(value ?? ''), ...checkQualifiedName(key)].join('; ');
  if (problems) throw usageError(call, `invalid taint spec: ${spec}, ${problems}`);
  return { key, value: value || undefined, effect, removes };
}

/** The newest comes first. */
function changedTaints({ flags }: Call, node: Node, changes: readonly TaintChange[]): Taint[] {
  const taints = new Map(node.spec.taints?.toReversed().map((old) => [`${old.key}:${old.effect}`, old]));
  for (const { key, value, effect, removes } of changes) {
    const removed = (effect ? [effect] : EFFECTS).filter((each) => taints.delete(`${key}:${each}`));
    if (removes && removed.length === 0)
      throw new KubectlError(`taint "${key}${value ? `=${value}` : ''}${effect ? `:${effect}` : ''}" not found`);
    if (removes) continue;
    if (removed.length > 0 && !flags.bool('overwrite'))
      throw new KubectlError(
        `node ${node.metadata.name} already has ${key} taint(s) with same effect(s) and --overwrite is false`,
      );
    taints.set(`${key}:${effect}`, { key, value, effect } as Taint);
  }
  return [...taints.values()].reverse();
}
