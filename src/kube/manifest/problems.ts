import type { LimitName } from '../limits';

/** Offsets into the text, the end excluded. */
export interface Range {
  start: number;
  end: number;
}

export interface TextEdit extends Range {
  text: string;
}

/** Why text cannot be read as manifests. */
export type ReadingCause =
  | { code: 'tab' }
  /** `character` is like `U+00A0`. Also for other invisible characters that come with text copied from a page. */
  | { code: 'nonBreakingSpace'; character: string }
  | { code: 'controlCharacter'; character: string }
  | { code: 'curlyQuotes' }
  | { code: 'helmTemplate' }
  /** The backticks around a Markdown code block were copied with it. */
  | { code: 'markdownFence' }
  /** The text was pasted with a margin that its first line or its `---` lines cannot have. */
  | { code: 'leadingIndent' }
  | { code: 'badIndent' }
  | { code: 'colonInValue' }
  | { code: 'missingColon' }
  | { code: 'unclosed'; closer: string }
  | { code: 'unknownAnchor'; anchor: string }
  | { code: 'notAnObject' }
  | { code: 'syntax'; detail: string }
  | { code: 'limit'; limit: LimitName; max: number };

/** Why the server would refuse a document. `text` is in its words. */
type CheckingCause =
  | { code: 'missingField'; field: 'apiVersion' | 'kind' }
  | { code: 'apiVersion'; kind: string; apiVersion: string; replacement: string; removed: boolean }
  | { code: 'unknownKind'; kind: string; suggestion: string }
  /** `belongsIn` is the path of a nearby parent that does have this field. */
  | { code: 'unknownField'; field: string; suggestion?: string; belongsIn?: string; text: string }
  /** `expected` is a type as `kubectl explain` names it. */
  | { code: 'wrongType'; field: string; expected: string; found: string; text: string }
  | { code: 'invalid'; path: string; text: string }
  /** The one problem that is only a warning: the later value wins. */
  | { code: 'duplicateKey'; field: string };

interface ProblemDetails {
  range: Range;
  /** What kubectl prints after `error parsing FILE: `. Absent if kubectl would read on. */
  kubectl?: string;
  fix?: TextEdit[];
}

/** A problem that has not been given its line yet. */
export type Finding = (ReadingCause | CheckingCause) & ProblemDetails;

export type ManifestProblem = Finding & { line: number };

/** Places in a text are mostly asked for in order, so counting goes on from the last one. */
let counted = { text: '', offset: 0, line: 1 };

/** Counted from 1. */
export function lineAt(text: string, offset: number): number {
  const from = counted.offset <= offset && counted.text === text ? counted : { offset: 0, line: 1 };
  let { line } = from;
  for (let at = text.indexOf('\n', from.offset); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  counted = { text, offset, line };
  return line;
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** Where the line's break begins, or the text ends. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end === -1 ? text.length : end - Number(text[end - 1] === '\r');
}

/** The range alone, of anything that has one. */
export function rangeOf({ start, end }: Range, shift = 0): Range {
  return { start: start + shift, end: end + shift };
}

/** The edits must be in order, and not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const pieces = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join('') + text.slice(edits.at(-1)?.end ?? 0);
}
