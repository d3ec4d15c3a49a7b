import { type Run, runScenario } from '../../scenario/run/run';
import type { Scenario, WorkloadId } from '../../scenario/scenario';
import { holds } from '../condition';
import { EMPTY_TASK, type Lesson, type Reading, type Value } from '../lesson';
import { type Dodge, findDodges } from './dodges';
import { measure } from './measure';

export interface Grade {
  /** One for each of the task's goals. */
  goals: { value: Value; met: boolean }[];
  dodges: Dodge[];
  passed: boolean;
}

/** A lesson's own run, against which attempts are held. Throws a ProblemError or LimitError if a scenario cannot run. */
export class Grader {
  readonly run: Run;
  readonly workload: WorkloadId | undefined;

  constructor(readonly lesson: Lesson) {
    this.run = runScenario(lesson.scenario);
    this.workload = lesson.workload ?? this.run.focus(undefined)?.id;
  }

  /** Of the lesson as it is, untouched. */
  read(reading: Reading): Value {
    return measure(this.run, reading, this.workload);
  }

  grade(scenario: Scenario): Grade {
    const { task = EMPTY_TASK } = this.lesson;
    const attempt = scenario === this.lesson.scenario ? this.run : runScenario(scenario);
    const goals = task.goals.map((goal) => {
      const value = measure(attempt, goal, this.workload);
      return { value, met: holds(value, goal) };
    });
    const dodges = findDodges(task, this.run, attempt, this.workload);
    return { goals, dodges, passed: dodges.length === 0 && goals.every(({ met }) => met) };
  }
}
