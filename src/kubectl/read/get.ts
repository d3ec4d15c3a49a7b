import type { Process } from '../../engine/core/process';
import type { KubeObject } from '../../kube/types';
import { BOOL, INT, STRING } from '../args';
import type { Call, Command } from '../command';
import { ALL_NAMESPACES_FLAG, FILE_FLAGS, OUTPUT_FLAGS, SELECTOR_FLAG } from '../commonFlags';
import { isApiError, KubectlError, throwAll, usageError } from '../failure';
import { type Selection, selectorTest } from '../targets';
import { formattedOutput, type Output, tableOutput, wantsTable } from './getOutput';
import { getRaw } from './getRaw';
import { lookUp, sayNoneFound } from './lookUp';
import { nothingToSortBy, sortedBy } from './sortBy';
import { subresourceOf } from './subresource';
import { requestDeadlineMs, watch } from './watching';

export const get: Command = {
  name: 'get',
  flags: {
    ...ALL_NAMESPACES_FLAG,
    ...FILE_FLAGS,
    ...OUTPUT_FLAGS,
    ...SELECTOR_FLAG,
    'chunk-size': INT,
    'field-selector': STRING,
    'ignore-not-found': BOOL,
    'label-columns': { type: 'list', short: 'L' },
    'no-headers': BOOL,
    'output-watch-events': BOOL,
    raw: STRING,
    'server-print': { type: 'bool', default: 'true' },
    'show-kind': BOOL,
    'show-labels': BOOL,
    'sort-by': STRING,
    subresource: STRING,
    watch: { type: 'bool', short: 'w' },
    'watch-only': BOOL,
  },

  *run(call) {
    const { flags } = call;
    if (flags.string('raw')) return call.out(getRaw(call, flags.string('raw')));
    const watches = flags.bool('watch') || flags.bool('watch-only');
    checkUsage(call, watches);
    const formatted = wantsTable(call) ? undefined : formattedOutput(call);
    const selection = lookUp(call);
    const subresource = flags.string('subresource');
    if (subresource) for (const target of selection.targets) target.object = subresourceOf(target.object, subresource);
    if (flags.bool('ignore-not-found'))
      selection.errors = selection.errors.filter((error) => !isApiError(error, 'NotFound'));

    if (watches) return yield* printChanges(call, selection, formatted ?? tableOutput(call, flags.bool('show-kind')));
    if (formatted) printFormatted(call, selection, formatted);
    else printTables(call, selection);
    throwAll(selection.errors);
  },
};

function checkUsage(call: Call, watches: boolean): void {
  const { args, flags } = call;
  if (args.length === 0 && !flags.has('filename')) {
    call.err(
      'You must specify the type of resource to get. Use "kubectl api-resources" for a complete list of supported resources.\n\n',
    );
    throw usageError(
      call,
      'Required resource not specified.\nUse "kubectl explain <resource>" for a detailed description of that resource (e.g. kubectl explain pods).',
    );
  }
  if (flags.bool('output-watch-events') && !watches) {
    throw new KubectlError('--output-watch-events option can only be used with --watch or --watch-only');
  }
  if (watches && flags.string('sort-by')) {
    call.err('warning: --watch requested, --sort-by will be ignored for watch events received\n');
  }
}

function printFormatted(call: Call, { queries, targets, errors }: Selection, output: Output): void {
  const objects = targets.map(({ object }) => object);
  const field = call.flags.string('sort-by');
  if (objects.length === 0 && errors.length === 0 && call.flags.bool('ignore-not-found')) return;
  if (queries.length <= 1 && queries.every(({ name }) => name)) return call.out(output.each(objects));
  const sorted = field && objects.length > 1 ? sortedBy(field, objects) : objects;
  if (!sorted) throw nothingToSortBy(field);
  call.out(output.list(sorted));
}

/** A table for each run of objects of one kind. */
function printTables(call: Call, { queries, targets, errors }: Selection): void {
  const { flags } = call;
  const listed = queries.filter(({ name }) => !name);
  // kubectl cannot sort the tables of several kinds, and words that as it does a field that is not there.
  if (flags.string('sort-by') && listed.length > 1) throw nothingToSortBy(flags.string('sort-by'));
  const withKind = flags.bool('show-kind') || new Set([...listed, ...targets].map(({ kind }) => kind.kind)).size > 1;

  const runs: KubeObject[][] = [];
  for (const { object } of targets) {
    if (runs.at(-1)?.[0]?.kind !== object.kind) runs.push([]);
    runs.at(-1)?.push(object);
  }
  const tables = runs.map((objects) => tableOutput(call, withKind).list(sortedRows(call, objects)));
  const text = tables.join(flags.bool('no-headers') ? '' : '\n');
  if (text) call.out(text);
  else if (errors.length === 0 && !flags.bool('ignore-not-found')) {
    sayNoneFound(
      call,
      queries.every(({ kind }) => kind.namespaced),
    );
  }
}

/** A table sorted by a field that no object has comes out empty. */
function sortedRows({ flags }: Call, objects: KubeObject[]): KubeObject[] {
  const field = flags.string('sort-by');
  return field && objects.length > 1 ? (sortedBy(field, objects) ?? []) : objects;
}

function* printChanges(call: Call, { queries, targets, errors }: Selection, output: Output): Process<void> {
  const { flags } = call;
  const [query, ...others] = queries;
  if (others.some(({ kind }) => kind !== query?.kind))
    throw new KubectlError('you may only specify a single resource type');
  throwAll(errors);
  const withEvents = flags.bool('output-watch-events');
  const objects = sortedRows(
    call,
    targets.map(({ object }) => object),
  );
  if (!flags.bool('watch-only')) call.out(output.each(objects, withEvents ? 'ADDED' : undefined));
  if (!query || others.length > 0)
    throw new KubectlError('you may only watch a single resource or type of resource at a time');

  const selected = selectorTest(call, query.kind);
  const name = query.name && (objects[0]?.metadata.name ?? query.name);
  const inView = new Set(objects.map(({ metadata }) => metadata.uid));
  const scope = { kind: query.kind.kind, namespace: query.namespace, deadlineMs: requestDeadlineMs(call) };
  yield* watch(call.cluster, scope, ({ type, object }) => {
    // To a watch with a selector, an object that starts or stops matching is added or deleted.
    const matches = type !== 'DELETED' && selected(object) && (!name || object.metadata.name === name);
    const matched = inView.delete(object.metadata.uid);
    if (matches) inView.add(object.metadata.uid);
    const seenAs = matches ? (matched ? 'MODIFIED' : 'ADDED') : 'DELETED';
    if (matches || matched) call.out(output.each([object], withEvents ? seenAs : undefined));
  });
}
