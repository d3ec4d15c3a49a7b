/** Lessons and courses as files that people read and write. */
import { dequal } from 'dequal/lite';
import { isJsonObject } from '../../kube/json';
import { printYaml } from '../../kube/manifest/print';
import { readManifests } from '../../kube/manifest/read';
import { linesIn, readable, writeScenario } from '../../scenario/file/scenarioYaml';
import { ProblemError, refuse } from '../../scenario/problems';
import { EMPTY_SOLUTION, EMPTY_TASK, type Lesson, type LessonDocument } from '../lesson';
import { checkDocument } from './checkDocument';

/** Throws a ProblemError, or a LimitError. */
export function readDocument(text: string): LessonDocument {
  const { documents, problems } = readManifests(text);
  if (problems.length > 0) throw new ProblemError(problems);
  const [document, another] = documents;
  if (!document || another) refuse({ code: 'nothingToOpen' });
  return checkDocument(document.value, linesIn(document, text));
}

const indented = (yaml: string): string => `  ${yaml.replace(/\n(?=[^\n])/g, '\n  ')}`;
const item = (yaml: string): string => `-${indented(yaml).slice(1)}`;

/** Field by field, because the printer would sort them. */
function printInOrder(value: object): string {
  const printField = ([key, field]: [string, unknown]): string => {
    if (isJsonObject(field) && Object.keys(field).length > 0) return `${key}:\n${indented(printInOrder(field))}`;
    if (!Array.isArray(field) || field.length === 0 || !field.every(isJsonObject)) return printYaml({ [key]: field });
    return `${key}:\n${indented(field.map((each) => item(printInOrder(each))).join(''))}`;
  };
  return Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(printField)
    .join('');
}

function without<Part extends object>(defaults: Partial<Part>, part: Part): object {
  const known: Partial<Record<string, unknown>> = defaults;
  return Object.fromEntries(Object.entries(part).filter(([key, field]) => !dequal(field, known[key])));
}

function printLesson({ lesson, title, text, workload, question, task, scenario }: Lesson): string {
  const solution = task?.solution && {
    ...without(EMPTY_SOLUTION, task.solution),
    ...(task.solution.steps.length > 0 && { steps: task.solution.steps.map(readable) }),
  };
  const brief = task && { text: task.text, ...without(EMPTY_TASK, task), solution };
  const story = writeScenario(scenario).replace(/^#.*\n/, '');
  return `${printInOrder({ lesson, title, text, workload, question, task: brief })}scenario:\n${indented(story)}`;
}

export function writeDocument(document: LessonDocument): string {
  if ('lesson' in document) return `# A Rollout Playground lesson\n${printLesson(document)}`;
  const { course, title, text, lessons } = document;
  const entries = lessons.map((entry) => item(typeof entry === 'string' ? `${entry}\n` : printLesson(entry)));
  const head = printInOrder({ course, title, text: text || undefined });
  return `# A Rollout Playground course\n${head}lessons:\n${indented(entries.join(''))}`;
}
