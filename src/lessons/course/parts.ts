/** What the built-in lessons are put together from. Their words are in the message catalogue. */
import type { Scenario, Step } from '../../scenario/scenario';
import { service, story, workload } from '../../scenario/starters/manifests';
import type { Goal, Lesson, Question, Solution, Task } from '../lesson';

export interface Outline extends Pick<Lesson, 'workload' | 'scenario'> {
  question: Omit<Question, 'text' | 'explanation'>;
  task: Partial<Task> & Pick<Task, 'goals'>;
  solution: Partial<Solution>;
}

export const WEB = 'Deployment/default/web';
export const CONTAINER = '.spec.template.spec.containers[0]';

/** A lesson has a title of its own. */
export function lessonStory(parts: Omit<Parameters<typeof story>[0], 'title'>): Scenario {
  return story({ title: '', ...parts });
}

export function web(spec: string[], container?: string[]): string[] {
  return [workload({ spec, container }), service()];
}

/** A command whose arguments have spaces in them, or one that follows the step before it. */
export function command(...kubectl: string[]): Step {
  return { kubectl };
}

export function patch(target: string, change: object, ...flags: string[]): Step {
  return command('patch', target, ...flags, '-p', JSON.stringify(change));
}

/** The step acts on the first Pod of `web`, whatever its name is in this run. */
export function onFirstPod(at: number, line: string): Step {
  return { at, kubectl: line.split(' '), refs: [{ name: 'web-pod', owner: WEB, revision: 1, serial: 0 }] };
}

export const exactly = (...values: (number | string)[]): Question['choices'] => values.map((is) => ({ is }));
export const NONE_OR_SOME: Question['choices'] = [{ is: 0 }, { atLeast: 1 }];

export const COMPLETES: Goal = { measure: 'outcome', is: 'complete' };
export const NO_FAILURES: Goal = { measure: 'failedRequests', is: 0 };

export function available(count: number, image?: string, of?: string): Goal {
  return { measure: 'pods', state: 'available', is: count, ...(image && { image }), ...(of && { of }) };
}
