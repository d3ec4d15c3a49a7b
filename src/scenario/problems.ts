/** What is wrong with input, and what is worth knowing about it, as data. The page words them. */
import { LimitError, type LimitName } from '../kube/limits';
import type { ManifestProblem } from '../kube/manifest/problems';

/** Input that is refused. Faults in a manifest are `ManifestProblem`s, and carry their place in its text. */
export type Problem =
  | ManifestProblem
  | { code: 'pastLimit'; limit: LimitName; message: string }
  /** A saved scenario, or a setting's value. `expected` is a short English phrase, such as `a number from 0 to 500`. */
  | { code: 'badScenario'; path: string; expected: string; line?: number }
  | { code: 'unknownScenarioField'; path: string; line?: number }
  | { code: 'newerScenario'; version: number }
  | { code: 'nothingToOpen' }
  /** The edit has nothing to act on: no such step or workload, or a setting that the kind does not have. */
  | { code: 'notApplicable'; what: string };

export class ProblemError extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map((problem) => problem.code).join(', '));
  }
}

export function refuse(problem: Problem): never {
  throw new ProblemError([problem]);
}

/** Something that the initial manifests needed and did not bring. */
export type Supplied =
  | { code: 'object'; kind: string; namespace: string; name: string; keys?: string[] }
  | { code: 'nodes'; count: number; cpu: string; memory: string }
  | { code: 'nodeLabels'; labels: Record<string, string> }
  | { code: 'nodeResources'; resources: Record<string, string> }
  | { code: 'zones'; count: number };

export type Note =
  /** It is stored, and does nothing. */
  | { code: 'kindNotSimulated'; kind: string; name: string }
  /** On a real cluster this field could change the rollout. */
  | { code: 'fieldNotSimulated'; kind: string; name: string; path: string };

/** The problems that an error stands for. Any other error is a bug, and is thrown on. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof ProblemError) return error.problems;
  if (error instanceof LimitError) return [{ code: 'pastLimit', limit: error.limit, message: error.message }];
  throw error;
}
