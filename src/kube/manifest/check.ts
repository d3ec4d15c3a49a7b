import { isRemovedVersion, isServed, replacementVersion } from '../apiVersions';
import { decodeLeniently } from '../decode';
import { applyDefaults } from '../defaults';
import { formatFieldPath } from '../json';
import { builtInKind, groupOf, KINDS } from '../kinds';
import { LimitError } from '../limits';
import { validate } from '../validate';
import { explainError, explainFault, fixField, markOf, type Subject } from './checkFields';
import { keyName } from './locate';
import { type Finding, lineAt, type ManifestProblem, rangeOf } from './problems';
import { limitFinding, MAX_PROBLEMS, readManifests } from './read';
import { closest } from './suggest';
import { isCollection, isMergeKey, type TreeNode } from './tree';

/** Working out a fix reads the text again, so in a large file only the first findings get one. */
const FIX_BUDGET_CHARACTERS = 300_000;

function findDuplicateKeys(node: TreeNode, offset: number): Finding[] {
  if (!isCollection(node)) return [];
  const seen = new Set<string>();
  return node.entries.flatMap((entry) => {
    const findings = findDuplicateKeys(entry.value, offset);
    const field = keyName(entry);
    if (!entry.key || field === undefined || isMergeKey(entry.key)) return findings;
    if (seen.has(field)) findings.push({ code: 'duplicateKey', field, range: rangeOf(entry.key, offset) });
    seen.add(field);
    return findings;
  });
}

function checkKind(subject: Subject, apiVersion: string, mayFix: () => boolean): Finding | undefined {
  const { kind } = subject;
  const fix = (field: string, value: string | undefined): Finding['fix'] =>
    value && mayFix() ? fixField(subject, [field], value) : undefined;
  if (!kind) return { code: 'missingField', field: 'kind', range: markOf(subject, ['kind']) };
  const range = markOf(subject, ['apiVersion']);
  if (!apiVersion) {
    return { code: 'missingField', field: 'apiVersion', range, fix: fix('apiVersion', builtInKind(kind)?.apiVersion) };
  }
  const replacement = replacementVersion(apiVersion, kind);
  if (replacement) {
    const removed = isRemovedVersion(apiVersion);
    return { code: 'apiVersion', kind, apiVersion, replacement, removed, range, fix: fix('apiVersion', replacement) };
  }
  if (builtInKind(kind)) return undefined;
  const siblings = KINDS.filter(({ group }) => group === groupOf(apiVersion) || !apiVersion.includes('.'));
  const suggestion = closest(
    kind,
    siblings.map((info) => info.kind),
  );
  if (!suggestion) return undefined;
  return { code: 'unknownKind', kind, suggestion, range: markOf(subject, ['kind']), fix: fix('kind', suggestion) };
}

function checkDocument(subject: Subject, mayFix: () => boolean): Finding[] {
  const { document, kind } = subject;
  const apiVersion = typeof document.value.apiVersion === 'string' ? document.value.apiVersion : '';
  const misnamed = checkKind(subject, apiVersion, mayFix);
  if (misnamed) return [misnamed];
  // Somebody else's kind that shares a built-in kind's name.
  if (builtInKind(kind) && !isServed(apiVersion, kind)) return [];

  const { object, faults } = decodeLeniently(document.value, apiVersion, kind);
  const findings = faults.slice(0, MAX_PROBLEMS).map((fault) => explainFault(subject, fault, mayFix()));
  // The uid in a dump belongs to another cluster, and so do the labels that were made from it.
  delete object.metadata.uid;
  applyDefaults(object);
  try {
    // A field that could not be decoded is missing now, which its neighbours' errors would only echo.
    const damaged = faults
      .slice(0, MAX_PROBLEMS)
      .map(({ code, path }) => formatFieldPath(code === 'unknownField' ? path.slice(0, -1) : path));
    const isEcho = (path: string, text: string): boolean =>
      damaged.some((prefix) => path.startsWith(prefix) && text.startsWith('Required')) ||
      (damaged.length > 0 && /selector|Not found|value: (0|""):/.test(text));
    const errors = validate(object).filter(({ path, text }) => !isEcho(path, text));
    return findings.concat(errors.slice(0, MAX_PROBLEMS).map((error) => explainError(subject, error, mayFix())));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return [...findings, { ...limitFinding(error, markOf(subject, ['spec', 'replicas'])), kubectl: undefined }];
  }
}

/** Everything that is wrong with a file, in the order of its text. Never throws. */
export function checkManifests(text: string): ManifestProblem[] {
  const { documents, problems } = readManifests(text);
  let budget = FIX_BUDGET_CHARACTERS;
  const mayFix = (): boolean => {
    budget -= text.length;
    return budget + text.length > 0;
  };

  const findings: Finding[] = [];
  for (const [index, document] of documents.entries()) {
    if (findings.length >= MAX_PROBLEMS) break;
    // Damaged text reads as nonsense, and complaints about that would hide the cause.
    const { start, end } = document.range;
    if (problems.some(({ range }) => range.start >= start && range.start < end)) continue;
    const kind = typeof document.value.kind === 'string' ? document.value.kind : '';
    findings.push(
      ...checkDocument({ text, document, index, kind }, mayFix),
      ...findDuplicateKeys(document.node, document.offset).slice(0, MAX_PROBLEMS),
    );
  }
  const located = findings
    .slice(0, MAX_PROBLEMS)
    .map((finding) => ({ ...finding, line: lineAt(text, finding.range.start) }));
  return [...problems, ...located].sort((a, b) => a.range.start - b.range.start);
}
