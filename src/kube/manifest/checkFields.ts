/** Turns the server's complaints about a document into findings on its text, with a fix where one is obvious. */
import type { DescribedFault } from '../decode';
import type { FieldError } from '../errors';
import { type FieldPath, formatFieldPath, isJsonObject, valueAt } from '../json';
import { parseQuantity } from '../quantity';
import { jsonTypeOf } from '../schema/faultText';
import { fieldsOf, typeAt, typeName, type ValueType } from '../schema/schema';
import type { Json } from '../types';
import { removeField, setField } from './edit';
import { locate, parseFieldPath } from './locate';
import { type Finding, lineEnd, type Range, type TextEdit } from './problems';
import type { ManifestDocument } from './read';
import { closest } from './suggest';

export interface Subject {
  text: string;
  document: ManifestDocument;
  index: number;
  kind: string;
}

/** A value on one line is marked itself. For anything longer, or missing, the key above it is. */
export function markOf({ text, document }: Pick<Subject, 'text' | 'document'>, path: FieldPath): Range {
  const { key, value, exact } = locate(document, path);
  const firstLineEnd = lineEnd(text, value.start);
  if (exact && value.start < value.end && value.end <= firstLineEnd) return value;
  return key ?? { start: value.start, end: Math.min(value.end, firstLineEnd) };
}

/** The edit that sets a field, or removes it if `value` is undefined. */
export function fixField({ text, index }: Subject, path: FieldPath, value: Json | undefined): TextEdit[] {
  const fixed = value === undefined ? removeField(text, index, path) : setField(text, index, path, value);
  const shortest = Math.min(text.length, fixed.length);
  let head = 0;
  while (head < shortest && text[head] === fixed[head]) head++;
  let tail = 0;
  while (head + tail < shortest && text.at(-1 - tail) === fixed.at(-1 - tail)) tail++;
  return [{ start: head, end: text.length - tail, text: fixed.slice(head, fixed.length - tail) }];
}

/** The nearest struct that has such a field, looking up to three levels below each parent in turn. */
function findHome({ kind }: Subject, path: FieldPath): string | undefined {
  const name = String(path.at(-1));
  const parents = path.slice(0, -1).filter((step) => typeof step === 'string');
  for (let depth = parents.length; depth >= 0; depth--) {
    let level = [parents.slice(0, depth)];
    for (let below = 0; below <= 3; below++) {
      const home = level.find((candidate) => fieldsOf(typeAt(kind, candidate)).has(name));
      if (home) return formatFieldPath(home);
      const children = (parent: string[]): string[] => [...fieldsOf(typeAt(kind, parent)).keys()];
      level = level.flatMap((parent) =>
        children(parent)
          .filter((child) => child !== 'status')
          .map((child) => [...parent, child]),
      );
    }
  }
  return undefined;
}

function explainUnknownField(subject: Subject, { path, text }: DescribedFault, parent: ValueType): Finding {
  const field = String(path.at(-1));
  const { key, exact } = locate(subject.document, path);
  const range = key ?? markOf(subject, path);
  const siblings = valueAt(subject.document.value, path.slice(0, -1));
  const unused = [...fieldsOf(parent).keys()].filter((name) => isJsonObject(siblings) && !(name in siblings));
  const suggestion = closest(field, unused);
  if (!suggestion) {
    // `selector: {app: web}` is a Service's way of writing it, whatever else is called `app`.
    const belongsIn =
      typeName(parent) === 'LabelSelector'
        ? formatFieldPath([...path.slice(0, -1), 'matchLabels'])
        : findHome(subject, path);
    return { code: 'unknownField', field, belongsIn, text, range };
  }
  const written = subject.text.slice(range.start, range.end).replace(field, suggestion);
  return {
    code: 'unknownField',
    field,
    suggestion,
    text,
    range,
    fix: exact ? [{ ...range, text: written }] : undefined,
  };
}

/** What the author probably meant by a value of the wrong type. `written` is its text in the file. */
function retype(value: unknown, written: string, expected: ValueType): Json | undefined {
  if (expected.form === 'list') {
    const isItem = isJsonObject(value)
      ? Object.keys(value).every((key) => fieldsOf(expected).has(key))
      : typeName(expected) === '[]string' && /^\S+$/.test(written);
    return isItem ? [value as Json] : undefined;
  }
  if (expected.form !== 'scalar' || typeof value === 'object') return undefined;
  if (expected.name === 'string') return written.startsWith('*') ? undefined : written;
  if (typeof value !== 'string') return undefined;
  if (expected.name === 'boolean') return /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined;
  if (expected.name === 'Quantity') {
    const binary = value.replace(/ ?([kmgt])i?b?$/i, (_, unit: string) => `${unit.toUpperCase()}i`);
    return Number.isNaN(parseQuantity(binary)) ? undefined : binary;
  }
  return expected.name.startsWith('int') && /^\d{1,9}s?$/.test(value) ? Number.parseInt(value, 10) : undefined;
}

export function explainFault(subject: Subject, fault: DescribedFault, wantsFix: boolean): Finding {
  if (fault.code === 'unknownField') return explainUnknownField(subject, fault, fault.parent);
  const { path, text, expected, value } = fault;
  const range = markOf(subject, path);
  const isSpelledOut = wantsFix && locate(subject.document, path).exact;
  const meant = isSpelledOut ? retype(value, subject.text.slice(range.start, range.end), expected) : undefined;
  const fix = meant === undefined ? undefined : fixField(subject, path, meant);
  if (fault.code === 'unreadable') return { code: 'invalid', path: formatFieldPath(path), text, range, fix };
  const field = String(path.findLast((step) => typeof step === 'string'));
  return { code: 'wrongType', field, expected: typeName(expected), found: jsonTypeOf(value), text, range, fix };
}

/** Where the field is in the document, which is not always where the server says. */
function truePath({ path, text }: FieldError, { document }: Subject): FieldPath {
  const steps = parseFieldPath(
    path
      .replace(/template\.(labels|annotations)$/, 'template.metadata.$1')
      .replace('metadata.taints', 'spec.taints')
      .replace('clusterIPs[0]', 'clusterIP'),
  );
  // A complaint about a map names the entry at fault only in its text.
  const map = valueAt(document.value, steps);
  const named = /to (\S+) limit of/.exec(text)?.[1] ?? /^Invalid value: "(.*?)": /.exec(text)?.[1];
  const key = isJsonObject(map) ? Object.keys(map).find((name) => name === named || map[name] === named) : undefined;
  return key === undefined ? steps : [...steps, key];
}

function fixError(subject: Subject, path: FieldPath, text: string): TextEdit[] | undefined {
  const root = subject.document.value;
  const value = valueAt(root, path);
  if (text.includes("strategy `type` is 'Recreate'")) return fixField(subject, path, undefined);
  if (text.includes('valid values: "OnFailure"')) return fixField(subject, path, 'Never');

  const labels = valueAt(root, ['spec', 'template', 'metadata', 'labels']);
  if (formatFieldPath(path) === 'spec.selector' && value == null && isJsonObject(labels)) {
    return fixField(subject, path, { matchLabels: labels });
  }
  const wanted = valueAt(root, ['spec', 'selector', 'matchLabels']);
  if (text.includes('does not match template') && isJsonObject(wanted)) {
    return fixField(subject, path, { ...(isJsonObject(labels) ? labels : {}), ...wanted });
  }

  if (typeof value !== 'string') return undefined;
  if (/^\d+$/.test(value) && /percent string|at least one letter/.test(text) && path.at(-1) !== 'name') {
    return fixField(subject, path, Number(value));
  }
  const choices = text.split('supported values: ')[1]?.replaceAll('"', '').split(', ') ?? [];
  const choice = choices.length === 1 ? choices[0] : closest(value, choices);
  return choice ? fixField(subject, path, choice) : undefined;
}

export function explainError(subject: Subject, error: FieldError, wantsFix: boolean): Finding {
  const isStrategy = /^spec\.(strategy|updateStrategy)$/.test(error.path);
  const path = isStrategy ? [...parseFieldPath(error.path), 'type'] : truePath(error, subject);
  const fix = wantsFix ? fixError(subject, path, error.text) : undefined;
  return { code: 'invalid', ...error, range: markOf(subject, path), fix };
}
