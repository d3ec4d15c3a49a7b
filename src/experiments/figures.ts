/** What an experiment asks and what it learns. This is data alone, so the page may import it. */
import type { Edit } from '../scenario/edit/edits';
import { isSettingId, type SettingId, type SettingValue } from '../scenario/edit/settings';
import type { Problem } from '../scenario/problems';
import type { Scenario, WorkloadId } from '../scenario/scenario';
import type { Outcome } from '../scenario/overview';

/** A scenario, and the workload in it that is changed and measured. Without `focus`, it is the one that ships first. */
export interface Subject {
  scenario: Scenario;
  focus?: WorkloadId;
}

/** One what-if: values for some sliders. */
export type Changes = Partial<Record<SettingId, SettingValue>>;

export const MEASURES = [
  'seconds',
  'floor',
  'ceiling',
  'minAvailable',
  'maxPods',
  'extraCpuSeconds',
  'failedRequests',
  'badVersionRequests',
] as const;
export type Measure = (typeof MEASURES)[number];

export function moreIsBetter(measure: Measure): boolean {
  return measure === 'floor' || measure === 'minAvailable';
}

export interface Figures extends Record<Exclude<Measure, 'floor' | 'ceiling'>, number> {
  outcome: Outcome;
  desired: number;
  /** Only a rolling update has these. */
  floor?: number;
  ceiling?: number;
}

export type Result = Figures | { outcome: 'refused'; problems: Problem[] };

/** Other settings live inside these, and can be written only while they have this value. */
const CONTAINERS: Changes = { strategy: 'RollingUpdate', readinessProbe: true };

/** The edits that make the changes, whatever order those were given in. */
export function editsFor(changes: Changes): Edit[] {
  const set = (setting: SettingId, value: SettingValue = null): Edit => ({ type: 'set', setting, value });
  const ids = Object.keys(changes).filter(isSettingId);
  const outer = ids.filter((id) => id in CONTAINERS);
  const inner = ids.filter((id) => !(id in CONTAINERS));
  return [
    ...(inner.length > 0 ? outer.map((id) => set(id, CONTAINERS[id])) : []),
    ...[...inner, ...outer].map((id) => set(id, changes[id])),
  ];
}
