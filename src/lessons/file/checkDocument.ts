/** A lesson may come from a stranger, so every field is checked, and one that is not known is an error. */
import * as v from 'valibot';
import { type FieldPath, formatFieldPath, isJsonObject } from '../../kube/json';
import { checkScenario } from '../../scenario/file/checkScenario';
import { stepsWithWords } from '../../scenario/file/scenarioYaml';
import { type LineOf, problemOf } from '../../scenario/file/schema';
import { ProblemError, refuse } from '../../scenario/problems';
import { FORMAT_VERSION, type Scenario } from '../../scenario/scenario';
import { isDrillId, isLessonId } from '../course/ids';
import { type Course, LESSON_VERSION, type Lesson, type LessonDocument } from '../lesson';
import { COURSE, LESSON } from './schema';

const MOST_PROBLEMS = 20;

/** Checks a part of the file, and has its problems name their place in the whole. */
function inside<T>(path: FieldPath, lineOf: LineOf | undefined, check: (lineOf: LineOf) => T): T {
  try {
    return check((rest) => lineOf?.([...path, ...rest]));
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    throw new ProblemError(
      error.problems.map((problem) =>
        problem.code === 'badScenario' || problem.code === 'unknownScenarioField'
          ? { ...problem, path: [formatFieldPath(path), problem.path].filter(Boolean).join('.') }
          : problem,
      ),
    );
  }
}

function parse<Schema extends v.GenericSchema>(schema: Schema, input: unknown, lineOf?: LineOf): v.InferOutput<Schema> {
  const version = isJsonObject(input) ? (input.lesson ?? input.course) : undefined;
  if (typeof version === 'number' && version > LESSON_VERSION) refuse({ code: 'newerScenario', version });
  const { success, output, issues } = v.safeParse(schema, input);
  if (!success) throw new ProblemError(issues.slice(0, MOST_PROBLEMS).map((issue) => problemOf(issue, lineOf)));
  return output;
}

function scenarioOf(input: unknown, lineOf: LineOf): Scenario {
  return checkScenario(isJsonObject(input) ? { ...input, steps: stepsWithWords(input.steps) } : input, lineOf);
}

export function checkLesson(input: unknown, lineOf?: LineOf): Lesson {
  const { scenario: unchecked, task: parsed, ...rest } = parse(LESSON, input, lineOf);
  const lesson = { ...rest, scenario: inside(['scenario'], lineOf, (lines) => scenarioOf(unchecked, lines)) };
  if (!parsed) return lesson;
  const { solution, ...task } = parsed;
  if (!solution) return { ...lesson, task };
  const { steps } = inside(['task', 'solution'], lineOf, (lines) =>
    scenarioOf({ version: FORMAT_VERSION, steps: solution.steps }, lines),
  );
  return { ...lesson, task: { ...task, solution: { ...solution, steps } } };
}

function checkCourse(input: unknown, lineOf?: LineOf): Course {
  const course = parse(COURSE, input, lineOf);
  const checkEntry = (entry: unknown, lines: LineOf): string | Lesson => {
    if (typeof entry !== 'string') return checkLesson(entry, lines);
    if (isLessonId(entry) || isDrillId(entry)) return entry;
    return refuse({ code: 'badScenario', path: '', expected: 'the id of a built-in lesson or drill', line: lines([]) });
  };
  const lessons = course.lessons.map((entry, index) =>
    inside(['lessons', index], lineOf, (lines) => checkEntry(entry, lines)),
  );
  return { ...course, lessons };
}

/** Fills in what is left out. Throws a ProblemError, or a LimitError. */
export function checkDocument(input: unknown, lineOf?: LineOf): LessonDocument {
  if (!isJsonObject(input) || !('lesson' in input || 'course' in input)) refuse({ code: 'nothingToOpen' });
  return 'course' in input ? checkCourse(input, lineOf) : checkLesson(input, lineOf);
}
