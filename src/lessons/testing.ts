/** For tests: a lesson tried as a learner would, through the engine worker's edits. */
import type { Edit } from '../scenario/edit/edits';
import { type Scenario, type Step, toMs } from '../scenario/scenario';
import { TestEngine } from '../worker/testEngine';
import { type Grade, Grader } from './grade/grader';
import type { Lesson } from './lesson';

export async function edited(lesson: Lesson, from: Scenario, edits: Edit[]): Promise<Scenario> {
  const engine = new TestEngine(from);
  engine.focus = lesson.workload;
  await engine.run(...edits);
  return engine.scenario;
}

export async function attempt(lesson: Lesson, ...edits: Edit[]): Promise<Grade> {
  return new Grader(lesson).grade(await edited(lesson, lesson.scenario, edits));
}

/** Commands typed at a time, one after the other. */
export function typed(seconds: number, ...lines: (string | Step)[]): Edit {
  const steps = lines.map((line) => (typeof line === 'string' ? { kubectl: line.split(' ') } : line));
  return { type: 'addSteps', atMs: toMs(seconds), steps };
}

/** An edit of the initial YAML, replayed. */
export function rewritten({ scenario }: Lesson, from: string | RegExp, to: string): Edit {
  const text = scenario.initial.text.replace(from, to);
  if (text === scenario.initial.text) throw new Error(`the manifest has no ${String(from)}`);
  return { type: 'replay', version: 'initial', text };
}
