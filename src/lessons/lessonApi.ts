/** What the lesson worker offers. It keeps nothing between calls, and knows nothing of workers, so tests call it directly. */
import { type Answer, answering } from '../scenario/answer';
import { readControls } from '../scenario/edit/controls';
import { isSettingId, type SettingId } from '../scenario/edit/settings';
import type { Scenario, WorkloadId } from '../scenario/scenario';
import { checkDocument, checkLesson } from './file/checkDocument';
import { readDocument, writeDocument } from './file/lessonYaml';
import { type Grade, Grader } from './grade/grader';
import { applySolution, solutionFrom } from './grade/solution';
import type { Lesson, LessonDocument, Solution, Value } from './lesson';

/** What the engine says of a lesson as it stands. */
export interface Survey {
  endMs: number;
  /** To its question. */
  answer: Value;
  untouched: Grade;
  workload: WorkloadId | undefined;
  workloads: WorkloadId[];
  /** Those that its workload has. */
  settings: SettingId[];
  solved?: { scenario: Scenario; passes: boolean };
}

export interface LessonApi {
  check(input: unknown): Answer<LessonDocument>;
  read(text: string): Answer<LessonDocument>;
  write(document: LessonDocument): string;
  survey(lesson: Lesson): Answer<Survey>;
  grade(lesson: Lesson, scenario: Scenario): Answer<Grade>;
  solutionFrom(lesson: Lesson, solved: Scenario): Answer<Solution>;
}

function survey(lesson: Lesson): Survey {
  const grader = new Grader(lesson);
  const { run, workload } = grader;
  const scenario = lesson.task?.solution && applySolution(grader, lesson.task.solution);
  return {
    endMs: run.storyEndMs,
    answer: lesson.question ? grader.read(lesson.question) : null,
    untouched: grader.grade(lesson.scenario),
    workload,
    workloads: run.workloads.map(({ id }) => id),
    settings: Object.keys(readControls(lesson.scenario, run, workload)).filter(isSettingId),
    solved: scenario && { scenario, passes: grader.grade(scenario).passed },
  };
}

export const LESSON_API: LessonApi = {
  check: answering(checkDocument),
  read: answering(readDocument),
  write: writeDocument,
  survey: answering((lesson) => survey(checkLesson(lesson))),
  grade: answering((lesson, scenario) => new Grader(lesson).grade(scenario)),
  solutionFrom: answering((lesson, solved) => solutionFrom(new Grader(lesson), solved)),
};
