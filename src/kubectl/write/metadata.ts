/** `kubectl label` and `kubectl annotate`. */
import { checkLabelValue } from '../../kube/names';
import type { KubeObject, Labels } from '../../kube/types';
import { BOOL, type FlagTable, STRING } from '../args';
import type { Call, Command } from '../command';
import { ALL_NAMESPACES_FLAG, FILE_FLAGS, RECORD_FLAG, SELECTOR_FLAG, WRITE_FLAGS } from '../commonFlags';
import { KubectlError, throwAll } from '../failure';
import { findTargets, forEachTarget } from '../targets';
import { type Changes, splitChanges } from './pairs';
import { CHANGE_CAUSE, Writer } from './writer';

const FLAGS: FlagTable = {
  ...FILE_FLAGS,
  ...SELECTOR_FLAG,
  ...ALL_NAMESPACES_FLAG,
  ...WRITE_FLAGS,
  ...RECORD_FLAG,
  all: BOOL,
  'field-selector': STRING,
  list: BOOL,
  local: BOOL,
  overwrite: BOOL,
  'resource-version': STRING,
};

export const label: Command = {
  name: 'label',
  writes: true,
  flags: FLAGS,
  *run(call) {
    const writer = new Writer(call);
    const changes = readChanges(call, 'label');
    for (const [key, value] of changes.set) {
      if (value.includes('=')) throw new KubectlError(`invalid label spec: ${key}=${value}`);
      const problems = checkLabelValue(value).join(';');
      if (problems) throw new KubectlError(`invalid label value: "${key}=${value}": ${problems}`);
      if (changes.remove.has(key)) throw new KubectlError('can not both modify and remove a label in the same command');
    }
    forEachTarget(findTargets(call, changes), ({ object }) => {
      const before = object.metadata.labels ?? {};
      throwAll(clashes(call, before, changes).map((clash) => new KubectlError(`${clash}, and --overwrite is false`)));
      for (const key of writer.isLocal ? [] : changes.remove)
        if (!Object.hasOwn(before, key)) call.out(`label "${key}" not found.\n`);
      const after = changed(before, changes);
      const isSame = JSON.stringify(after) === JSON.stringify(before);
      const shrank = Object.keys(after).length < Object.keys(before).length;
      save(writer, writer.recorded(object), 'labels', after, isSame ? 'not labeled' : shrank ? 'unlabeled' : 'labeled');
    });
  },
};

export const annotate: Command = {
  name: 'annotate',
  writes: true,
  flags: FLAGS,
  *run(call) {
    const writer = new Writer(call);
    const changes = readChanges(call, 'annotation');
    const set = new Map(changes.set);
    const both = [...changes.remove].filter((key) => set.has(key)).join(', ');
    if (both)
      throw new KubectlError(`can not both modify and remove the following annotation(s) in the same command: ${both}`);
    forEachTarget(findTargets(call, changes), ({ object }) => {
      const before = writer.recorded(object).metadata.annotations ?? {};
      const { [CHANGE_CAUSE]: _, ...guarded } = before;
      const found = clashes(call, guarded, changes).join('; ');
      if (found)
        throw new KubectlError(`--overwrite is false but found the following declared annotation(s): ${found}`);
      save(writer, object, 'annotations', changed(before, changes), 'annotated');
    });
  },
};

function readChanges({ args, flags }: Call, subject: string): Changes {
  const changes = splitChanges(args, subject);
  if (changes.args.length === 0 && !flags.has('filename'))
    throw new KubectlError('one or more resources must be specified as <resource> <name> or <resource>/<name>');
  if (changes.args.length === args.length && !flags.bool('list'))
    throw new KubectlError(`at least one ${subject} update is required`);
  return changes;
}

function clashes({ flags }: Call, before: Labels, { set }: Changes): string[] {
  if (flags.bool('overwrite')) return [];
  const clashing = set.filter(([key, value]) => Object.hasOwn(before, key) && before[key] !== value);
  return clashing.map(([key]) => `'${key}' already has a value (${before[key]})`);
}

function changed(before: Labels, { set, remove }: Changes): Labels {
  return Object.fromEntries([...Object.entries(before), ...set].filter(([key]) => !remove.has(key)));
}

function save(writer: Writer, object: KubeObject, field: string, values: Labels, operation: string): void {
  const { flags, out } = writer.call;
  if (flags.bool('list')) {
    for (const key of Object.keys(values).sort()) out(`${key}=${values[key]}\n`);
    return;
  }
  const resourceVersion = flags.string('resource-version') || undefined;
  const metadata = { ...object.metadata, resourceVersion, [field]: values };
  writer.report(writer.replace({ ...object, metadata }), operation);
}
