import { LIMITS } from '../kube/limits';
import type { Note, Problem, Supplied } from '../scenario/problems';
import { type MessageKey, translator } from './catalogue';
import { problemMessages } from './en/problems';

const t = translator(problemMessages);

export interface ProblemWords {
  /** A plain explanation. */
  text: string;
  /** What Kubernetes says, as it says it. */
  detail?: string;
  line?: number;
}

/** The refusals that learners meet most, known by the server's words. The first that matches explains it. */
const EXPLAINED: [RegExp, MessageKey<typeof problemMessages>][] = [
  [/(may not|cannot) be 0 when/, 'bothZero'],
  [/`selector` does not match template/, 'selectorMismatch'],
  [/immutable|updates to statefulset spec|pod updates may not/, 'immutable'],
  [/when strategy `type` is 'Recreate'/, 'recreateWithRollingUpdate'],
  [/greater than minReadySeconds/, 'deadlineTooShort'],
  [/than terminationGracePeriodSeconds/, 'sleepTooLong'],
  [/less than or equal to \S+ limit/, 'requestOverLimit'],
  [/RFC 1123|DNS-1035/, 'badName'],
  [/greater than or equal to 0/, 'negative'],
  [/^Required value/, 'required'],
  [/^Unsupported value/, 'unsupported'],
];

function explain(problem: Problem): string {
  switch (problem.code) {
    case 'invalid': {
      const key = EXPLAINED.find(([words]) => words.test(problem.text))?.[1] ?? 'invalid';
      return t(key, { field: problem.path.split('.').at(-1) });
    }
    case 'unknownField': {
      const { field, suggestion, belongsIn } = problem;
      return t(belongsIn ? 'misplacedField' : suggestion ? 'misspeltField' : 'unknownField', {
        field,
        suggestion,
        belongsIn,
      });
    }
    case 'wrongType':
      return t('wrongType', {
        field: problem.field,
        expected: problem.expected.startsWith('[]') ? 'list' : problem.expected,
      });
    case 'pastLimit':
      return t('limit', { limit: problem.limit, max: LIMITS[problem.limit] });
    default:
      return t(problem.code, Object.fromEntries(Object.entries(problem)));
  }
}

function serverWords(problem: Problem): string | undefined {
  if (problem.code === 'invalid' && problem.path) return `${problem.path}: ${problem.text}`;
  if ('text' in problem) return problem.text;
  return 'kubectl' in problem ? problem.kubectl : undefined;
}

export function describeProblem(problem: Problem): ProblemWords {
  return { text: explain(problem), detail: serverWords(problem), line: 'line' in problem ? problem.line : undefined };
}

export function describeNote(note: Note): string {
  return t(note.code, note);
}

const pairs = (map: Record<string, string>): string =>
  Object.entries(map)
    .map((pair) => pair.join('='))
    .join(', ');

/** A few words that name it, for a list. */
export function describeSupplied(supplied: Supplied): string {
  switch (supplied.code) {
    case 'object':
      return t('suppliedObject', { kind: supplied.kind, name: supplied.name });
    case 'nodes':
      return t('suppliedNodes', supplied);
    case 'nodeLabels':
      return t('suppliedNodeLabels', { pairs: pairs(supplied.labels) });
    case 'nodeResources':
      return t('suppliedNodeResources', { pairs: pairs(supplied.resources) });
    case 'zones':
      return t('suppliedZones', supplied);
  }
}
