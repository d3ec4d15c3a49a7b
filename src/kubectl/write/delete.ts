import type { Process } from '../../engine/core/process';
import type { KubeObject } from '../../kube/types';
import { BOOL, DURATION, type FlagTable, STRING } from '../args';
import type { Call, Command } from '../command';
import { ALL_NAMESPACES_FLAG, DRY_RUN_FLAG, FILE_FLAGS, SELECTOR_FLAG } from '../commonFlags';
import { collecting, isApiError, KubectlError, rewording, throwAll, withPrefix } from '../failure';
import { findTargets, qualifiedName, type Selection, type Target } from '../targets';
import { deadlineOf, waitUntil } from './waiting';
import { Writer } from './writer';

export const DELETION_FLAGS: FlagTable = {
  cascade: { type: 'string', default: 'background', bare: 'background' },
  force: BOOL,
  'grace-period': { type: 'int', default: '-1' },
  timeout: DURATION,
  wait: { type: 'bool', default: 'true' },
};

export const deleteCommand: Command = {
  name: 'delete',
  writes: true,
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAG,
    ...ALL_NAMESPACES_FLAG,
    ...DRY_RUN_FLAG,
    ...DELETION_FLAGS,
    all: BOOL,
    'field-selector': STRING,
    'ignore-not-found': BOOL,
    now: BOOL,
    output: { type: 'string', short: 'o' },
  },
  *run(call) {
    const { flags } = call;
    const output = flags.string('output');
    if (output && output !== 'name')
      throw new KubectlError(`unexpected -o output mode: ${output}. We only support '-o name'`);
    const writer = new Writer(call);
    const selection = findTargets(call, { unfetched: true });
    if (flags.string('namespace') && selection.targets.some(({ kind }) => !kind.namespaced))
      call.err('Warning: deleting cluster-scoped resources, not scoped to the provided namespace\n');
    const ignoreMissing = flags.bool('ignore-not-found') || selection.queries.some(({ name }) => name === undefined);
    yield* deleteAndWait(writer, selection, { ignoreMissing });
    if (selection.targets.length === 0) call.out('No resources found\n');
  },
};

/** Deletes as the flags say, and then waits until the objects are gone. */
export function* deleteAndWait(
  writer: Writer,
  { targets, errors }: Omit<Selection, 'queries'>,
  { ignoreMissing, quiet }: { ignoreMissing?: boolean; quiet?: boolean },
): Process<void> {
  const { call } = writer;
  const { api } = call.cluster;
  const options = {
    cascade: cascadeOf(call),
    gracePeriodSeconds: gracePeriodOf(call),
    dryRun: writer.dryRun === 'server',
  };
  const deleted: [Target, KubeObject][] = [];
  const failures: Error[] = [];
  for (const target of targets) {
    const {
      kind,
      metadata: { name, namespace = '' },
    } = target.object;
    const remove = (): void => {
      if (!name) throw new KubectlError('resource name may not be empty');
      deleted.push([target, api.get(kind, namespace, name)]);
      api.delete(kind, namespace, name, options);
    };
    collecting(failures, () => {
      if (!writer.isLocal)
        rewording(remove, (error) =>
          target.source ? withPrefix(`error when deleting "${target.source}": `, error) : error,
        );
      if (!quiet) reportDeleted(writer, target, options.gracePeriodSeconds === 0);
    });
  }
  throwAll([...errors, ...failures.filter((error) => !(ignoreMissing && isApiError(error, 'NotFound')))]);
  if (writer.dryRun !== 'none' || !call.flags.bool('wait')) return;
  const deadlineMs = deadlineOf(call);
  const late: Error[] = [];
  for (const [{ kind }, object] of deleted) {
    if (yield* waitUntil(call, object, deadlineMs, (current) => !current)) continue;
    late.push(new KubectlError(`timed out waiting for the condition on ${kind.plural}/${object.metadata.name}`));
  }
  throwAll(late);
}

function reportDeleted({ call, dryRunNote }: Writer, { object }: Target, forced: boolean): void {
  const { name, namespace } = object.metadata;
  const type = qualifiedName(object).replace(/\/.*/, '');
  const sentence = `${type} "${name}" ${forced ? 'force ' : ''}deleted${namespace ? ` from ${namespace} namespace` : ''}${dryRunNote}`;
  call.out(`${call.flags.string('output') === 'name' ? qualifiedName(object) : sentence}\n`);
}

function cascadeOf({ flags, err }: Call): 'background' | 'foreground' | 'orphan' {
  const value = flags.string('cascade');
  if (value === 'background' || value === 'foreground' || value === 'orphan') return value;
  if (value !== 'true' && value !== 'false')
    throw new KubectlError(`invalid cascade value (${value}). Must be "background", "foreground", or "orphan"`);
  const meaning = value === 'true' ? 'background' : 'orphan';
  err(`warning: --cascade=${value} is deprecated (boolean value) and can be replaced with --cascade=${meaning}.\n`);
  return meaning;
}

/** Undefined leaves each Pod its own. Only `delete --force` can skip it: otherwise 0 is taken for 1. */
function gracePeriodOf({ command, flags, err }: Call): number | undefined {
  if (flags.bool('now') && flags.has('grace-period'))
    throw new KubectlError('--now and --grace-period cannot be specified together');
  const seconds = flags.bool('now') ? 1 : flags.int('grace-period');
  if (command !== deleteCommand) return seconds < 0 ? undefined : seconds;
  if (!flags.bool('force')) return seconds < 0 ? undefined : seconds || 1;
  if (seconds > 0) throw new KubectlError('--force and --grace-period greater than 0 cannot be specified together');
  err(
    'Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.\n',
  );
  return 0;
}
