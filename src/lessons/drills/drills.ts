/** A drill is a lesson with a task and nothing else, drawn from a seed. */
import type { Translate } from '../../locales/catalogue';
import type { DrillId } from '../course/ids';
import { EMPTY_SOLUTION, EMPTY_TASK, LESSON_VERSION, type Lesson } from '../lesson';
import { autoscale, canary, create, cron, update } from './building';
import { type DrillOutline, Paper, t } from './parts';
import { rollback, service, stuck } from './repairing';

export const LARGEST_SEED = 9_999;

export const DRILLS: Record<DrillId, { minutes: number; draw: (paper: Paper) => DrillOutline }> = {
  'drill-create': { minutes: 4, draw: create },
  'drill-update': { minutes: 5, draw: update },
  'drill-rollback': { minutes: 4, draw: rollback },
  'drill-stuck': { minutes: 6, draw: stuck },
  'drill-service': { minutes: 5, draw: service },
  'drill-canary': { minutes: 7, draw: canary },
  'drill-autoscale': { minutes: 6, draw: autoscale },
  'drill-cron': { minutes: 7, draw: cron },
};

export function drillTitle(id: DrillId): string {
  return t(`${id}.title`);
}

export function drawDrill(id: DrillId, seed: number): Lesson {
  const paper = new Paper(seed);
  const { scenario, values, fault, solution, ...checks } = DRILLS[id].draw(paper);
  // Only the drills that have faults have a solution for each.
  const say = t as Translate<string>;
  return {
    lesson: LESSON_VERSION,
    title: drillTitle(id),
    text: '',
    workload: paper.id,
    task: {
      ...EMPTY_TASK,
      ...checks,
      text: t(`${id}.task`, { name: paper.name, namespace: paper.namespace, ...values }),
      from: 'end',
      open: 'terminal',
      solution: { ...EMPTY_SOLUTION, text: say(`${id}.solution${fault ? `.${fault}` : ''}`), steps: solution },
    },
    scenario: { ...scenario, workspace: [{ name: 'answer.yaml', text: '' }] },
  };
}
