/** What the pane asks of an editor, be it Monaco or the plain one that stands in for it. */
import type { Range, TextEdit } from '../../kube/manifest/problems';
import { translator } from '../../locales/catalogue';
import { describeProblem, type ProblemWords } from '../../locales/describeProblem';
import { editorMessages } from '../../locales/en/editor';
import type { DraftReview } from '../../scenario/details';
import type { Problem } from '../../scenario/problems';

const t = translator(editorMessages);

/** A problem, worded. Most have a place in the text, and some a fix. */
export interface Mark extends ProblemWords {
  severity: 'error' | 'warning';
  range?: Range;
  fix?: { title: string; edits: TextEdit[] };
}

export interface CodeHandle {
  /** Takes the keyboard, at a line if one is given. */
  focus(line?: number): void;
}

export interface CodeProps {
  /** Each story begins with a clean undo history, and each tab in it keeps its own, with its cursor and scrolling. */
  story: object;
  tabKey: string;
  label: string;
  text: string;
  /** Undefined while they are being worked out for this text: the last ones stay meanwhile. */
  findings?: { marks: Mark[]; liveValues: { line: number; text: string }[] };
  /** A new object each time that a slider moves, to bring its line into view. */
  highlight?: { line: number };
  /** The line to have in view when a tab is first shown, and when another workload is looked at. */
  startLine?: number;
  workload?: string;
  onChange: (text: string) => void;
  /** Ctrl+Enter or Ctrl+S. */
  onSubmit: () => void;
  /** Ctrl+Z, with no typing left to undo. */
  onUndoMore: () => void;
  onReady: (handle: CodeHandle) => void;
}

function fixTitle(problem: Problem): string {
  if (problem.code === 'apiVersion') return t('fixWith', { text: problem.replacement });
  if ('suggestion' in problem && problem.suggestion) return t('fixWith', { text: problem.suggestion });
  if (problem.code === 'tab' || problem.code === 'nonBreakingSpace') return t('fixSpaces');
  if (problem.code === 'curlyQuotes') return t('fixQuotes');
  return t(problem.code === 'leadingIndent' ? 'fixMargin' : 'fixOther');
}

function markOf(problem: Problem, severity: Mark['severity']): Mark {
  const words = { ...describeProblem(problem), severity: problem.code === 'duplicateKey' ? 'warning' : severity };
  if (!('range' in problem)) return words;
  return { ...words, range: problem.range, fix: problem.fix && { title: fixTitle(problem), edits: problem.fix } };
}

/** What only Apply now would be refused for is a warning, because Replay can still take it. */
export function marksOf({ problems, applyProblems }: DraftReview): Mark[] {
  return [
    ...problems.map((problem) => markOf(problem, 'error')),
    ...applyProblems.map((problem) => markOf(problem, 'warning')),
  ];
}
