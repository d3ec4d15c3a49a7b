/** A goal can always be met by taking the problem away. These compare the learner's run with the lesson's to notice that. */
import { dequal } from 'dequal/lite';
import { behaviourOf } from '../../engine/world';
import { podTemplatePath } from '../../kube/podTemplate';
import { SETTINGS, type Setting } from '../../scenario/edit/settings';
import type { Run } from '../../scenario/run/run';
import { serviceOf } from '../../scenario/run/services';
import type { WorkloadLog } from '../../scenario/run/workloadLog';
import type { Step, WorkloadId } from '../../scenario/scenario';
import { imagesOf } from '../../scenario/views/revisions';
import { type KeptField, type Rule, RULES, type Task, type Value } from '../lesson';
import { entriesOf, fieldOf } from './field';

export type Dodge = { rule: Rule } | ({ rule: 'keep' } & Required<KeptField>);

/** The values that a field took, in order. An object that is gone at the end has one more. */
function historyOf(run: Run, id: string, path: string): Value[] {
  const entries = entriesOf(run, id);
  const values = entries.flatMap(({ history }) => history.values.map((object) => fieldOf(object, path)));
  if (entries.at(-1)?.removed) values.push(null);
  return values.filter((value, index) => index === 0 || value !== values[index - 1]);
}

function keeps(lesson: Run, attempt: Run, id: string, path: string): boolean {
  return dequal(historyOf(lesson, id, path), historyOf(attempt, id, path));
}

function stepsWith(run: Run, ...keys: string[]): Step[] {
  return run.scenario.steps.filter((step) => keys.some((key) => key in step));
}

/** The files that a command reads are the learner's to edit. */
export function isSameStep(a: Step, b: Step): boolean {
  return dequal({ ...a, files: undefined }, { ...b, files: undefined });
}

/** Each of the lesson's steps is still there, at its time, and works if it did. What was shipped still ships. */
function keepsSteps(lesson: Run, attempt: Run): boolean {
  let next = 0;
  const areThere = lesson.scenario.steps.every((step, index) => {
    const found = attempt.scenario.steps.findIndex((other, place) => place >= next && isSameStep(other, step));
    next = found + 1;
    return found >= 0 && (!attempt.replay.results[found]?.error || lesson.replay.results[index]?.error);
  });
  const stillShips = ({ id, shippedMs }: WorkloadLog): boolean =>
    shippedMs.length === 0 || Boolean(attempt.replay.census.workloads.get(id)?.shippedMs.length);
  return areThere && lesson.workloads.every(stillShips);
}

/** The same programs, behaving the same way, starting from the same version. */
function keepsApp(lesson: Run, attempt: Run): boolean {
  return lesson.workloads.every((log) => {
    const containers = `.${podTemplatePath(log.kind)?.join('.')}.spec.containers[0]`;
    const valuesOf = (run: Run, field: string): Value[] => historyOf(run, log.id, `${containers}.${field}`);
    const appOf = (run: Run): unknown => [
      valuesOf(run, 'image')[0],
      imagesOf(log).map((image) => behaviourOf(run.scenario.apps, image)),
    ];
    const isKnown = (field: string): boolean =>
      valuesOf(attempt, field).every((value) => valuesOf(lesson, field).includes(value));
    return same(appOf)(lesson, attempt) && isKnown('command') && isKnown('args');
  });
}

/** As many requests, and the Service that they come through. */
function keepsTraffic(lesson: Run, attempt: Run): boolean {
  const keepsLoad = same((run) => [run.scenario.traffic, stepsWith(run, 'load')]);
  const keepsService = (log: WorkloadLog): boolean => {
    const service = serviceOf(lesson.replay, log);
    const other = attempt.replay.census.workloads.get(log.id);
    if (!service || service.removed || !other) return true;
    const now = serviceOf(attempt.replay, other);
    return now?.name === service.name && !now.removed && now.createdAtMs <= Math.max(0, service.createdAtMs);
  };
  return keepsLoad(lesson, attempt) && lesson.workloads.every(keepsService);
}

function same(part: (run: Run) => unknown): (lesson: Run, attempt: Run) => boolean {
  return (lesson, attempt) => dequal(part(lesson), part(attempt));
}

const IS_KEPT: Record<Rule, (lesson: Run, attempt: Run) => boolean> = {
  steps: keepsSteps,
  replicas: (lesson, attempt) => lesson.workloads.every(({ id }) => keeps(lesson, attempt, id, '.spec.replicas')),
  app: keepsApp,
  traffic: keepsTraffic,
  nodes: same((run) => [run.scenario.nodes, stepsWith(run, 'addNodes', 'failNode', 'recoverNode')]),
  timing: same(({ scenario }) => [scenario.timing, scenario.seed]),
};

const RULE_OF_GROUP: Partial<Record<Setting['group'], Rule>> = {
  app: 'app',
  traffic: 'traffic',
  nodes: 'nodes',
  timing: 'timing',
  autoscaler: 'replicas',
};

/** What the lesson hands the learner a control for is theirs to change, by any route. */
function allowedBy({ allow, controls, buttons }: Task): (Rule | undefined)[] {
  const scales = controls.includes('replicas') || buttons.includes('scale');
  return [...allow, ...controls.map((id) => RULE_OF_GROUP[SETTINGS[id].group]), scales ? 'replicas' : undefined];
}

export function findDodges(task: Task, lesson: Run, attempt: Run, workload: WorkloadId | undefined): Dodge[] {
  const allowed = allowedBy(task);
  const broken = RULES.filter((rule) => !allowed.includes(rule) && !IS_KEPT[rule](lesson, attempt));
  const changed = task.keep
    .map(({ of = workload ?? '', path }) => ({ rule: 'keep' as const, of, path }))
    .filter(({ of, path }) => !keeps(lesson, attempt, of, path));
  return [...broken.map((rule) => ({ rule })), ...changed];
}
