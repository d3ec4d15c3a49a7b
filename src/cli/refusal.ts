import { describeProblem, type ProblemWords } from '../locales/describeProblem';
import { problemsOf } from '../scenario/problems';
import { printable } from './printable';

export function refusalText({ text, detail }: ProblemWords): string {
  return detail ? `${text}\n  ${detail}` : text;
}

/** Runs an action on a file, and turns a refusal into an error that names each line and cause. */
export function explainingRefusal<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const lines = problemsOf(error)
      .map(describeProblem)
      .map((words) => `${path}${words.line ? `, line ${words.line}` : ''}: ${refusalText(words)}`);
    throw new Error(printable(lines.join('\n')), { cause: error });
  }
}
