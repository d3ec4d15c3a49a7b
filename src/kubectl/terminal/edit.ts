import type { ApiError } from '../../kube/errors';
import { printYaml } from '../../kube/manifest/print';
import { readManifests } from '../../kube/manifest/read';
import { qualifiedResource } from '../../kube/kinds';
import { valueAt } from '../../kube/json';
import { strategicMerge } from '../../kube/patch/strategic';
import { threeWayPatch } from '../../kube/patch/threeWay';
import type { JsonObject, KubeObject } from '../../kube/types';
import { BOOL, STRING } from '../args';
import type { Call, Command } from '../command';
import { FILE_FLAGS, RECORD_FLAG, VALIDATE_FLAG } from '../commonFlags';
import { collecting, isApiError, KubectlError, notSimulated, throwAll } from '../failure';
import { asList } from '../print/formats';
import { goJson } from '../print/goValue';
import { getNamed, requireTargets, type Target } from '../targets';
import { Writer } from '../write/writer';
import { announcePatch } from './equivalent';

const HEADER = `# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
`;

/** Why the server would not take an edited object. */
interface Refusal {
  target: Target;
  reasons: string[];
}

export const edit: Command = {
  name: 'edit',
  flags: {
    ...FILE_FLAGS,
    ...RECORD_FLAG,
    ...VALIDATE_FLAG,
    output: { type: 'string', short: 'o' },
    'save-config': BOOL,
    'field-manager': STRING,
  },
  *run(call) {
    const format = call.flags.string('output') || 'yaml';
    if (format !== 'yaml' && format !== 'json') throw new KubectlError("the flag 'output' must be one of yaml|json");
    const writer = new Writer({ ...call, flags: call.flags.without('output') });
    const targets = requireTargets(call, { allByDefault: true });
    const objects = targets.map(({ object }) => object);
    const [first] = objects;
    if (!first) throw new KubectlError('edit cancelled, no objects found');
    if (!call.editText)
      throw notSimulated(
        'An editor in a script',
        "Set KUBE_EDITOR to a command such as 'sed -i s/a/b/', or use kubectl patch.",
      );
    const fileName = `kubectl-edit-${first.metadata.resourceVersion ?? ''}.${format}`;
    const shown = objects.length > 1 ? asList(objects) : first;
    let text = format === 'json' ? `${goJson(shown, 4)}\n` : printYaml(shown);
    let refusals: Refusal[] = [];
    for (;;) {
      const header = format === 'json' ? '' : HEADER + refusals.map(refusalComment).join('');
      const saved = withoutComments(yield* call.editText(fileName, header + text));
      if (saved === text && refusals.length > 0)
        return keepCopy(call, fileName, saved, 'Edit cancelled, no valid changes were saved.');
      if (saved === text) return call.err('Edit cancelled, no changes made.\n');
      if (!saved.trim()) return call.err('Edit cancelled, saved file was empty.\n');
      text = saved;
      const outcome = save(writer, targets, text);
      if (outcome === 'renamed')
        return keepCopy(call, fileName, text, 'At least one of apiVersion, kind and name was changed');
      refusals = outcome;
      if (refusals.length === 0) return 0;
      for (const { target } of refusals) call.err(`error: ${subject(target)} is invalid\n`);
    }
  },
};

function withoutComments(text: string): string {
  return text.replace(/^#.*\n?/gm, '');
}

function subject({ kind, object }: Target): string {
  return `${qualifiedResource(kind)} "${object.metadata.name}"`;
}

function refusalComment({ target, reasons }: Refusal): string {
  const lines = reasons.map((reason) => `# * ${reason.replaceAll('\n', '\n# ')}\n`);
  return `# ${subject(target)} was not valid:\n${lines.join('')}#\n`;
}

function keepCopy(call: Call, fileName: string, text: string, why: string): never {
  call.writeFile?.(`/tmp/${fileName}`, text);
  call.err(`A copy of your changes has been stored to "/tmp/${fileName}"\n`);
  throw new KubectlError(why);
}

function save(writer: Writer, targets: readonly Target[], text: string): Refusal[] | 'renamed' {
  const { documents, problems } = readManifests(text);
  const syntax = problems.find(({ kubectl }) => kubectl)?.kubectl?.replace(/^.*?(?=yaml: )/, '');
  if (syntax)
    return targets
      .slice(0, 1)
      .map((target) => ({ target, reasons: [`<nil>: Invalid value: "The edited file failed validation": ${syntax}`] }));
  const identity = (value: unknown): string =>
    JSON.stringify(
      [['apiVersion'], ['kind'], ['metadata', 'name'], ['metadata', 'namespace']].map((path) => valueAt(value, path)),
    );
  const byIdentity = new Map(targets.map((target) => [identity(target.object), target]));
  const refusals: Refusal[] = [];
  for (const { value } of documents) {
    const target = byIdentity.get(identity(value));
    if (!target) return 'renamed';
    const errors: Error[] = [];
    collecting(errors, () => saveOne(writer, target.object, structuredClone(value)));
    const [error] = errors;
    if (isApiError(error, 'Invalid')) refusals.push({ target, reasons: reasonsOf(error) });
    else throwAll(errors);
  }
  return refusals;
}

function reasonsOf({ details, message }: ApiError): string[] {
  return details?.causes.map(({ path, text }) => `${path}: ${text}`) ?? [message];
}

function differenceOf(before: KubeObject, after: object): JsonObject {
  // Through JSON, or a field that is only undefined would count as removed.
  const plain: unknown = JSON.parse(JSON.stringify(before));
  return threeWayPatch(plain, after, plain, before.kind);
}

/** Only what the user changed is sent, so that it does not undo what controllers wrote in the meantime. */
function saveOne(writer: Writer, original: KubeObject, edited: JsonObject): void {
  const { kind, metadata } = original;
  const difference = differenceOf(original, edited);
  if (Object.keys(difference).length === 0) return writer.report(original, 'skipped');
  const live = getNamed(writer.call, kind, metadata.name, metadata.namespace);
  const patched = writer.recorded(strategicMerge(live, difference, kind) as JsonObject & KubeObject);
  writer.report(writer.patch(patched, difference), 'edited');
  announcePatch(writer, original, differenceOf(live, patched));
}
