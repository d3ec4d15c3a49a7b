/** Which what-ifs the search tries. It may add a probe or a preStop sleep, and never takes a safeguard away. */
import type { ControlValues } from '../../scenario/edit/settings';
import type { Changes } from '../figures';
import { type Axis, cellsOf } from '../sweep/sweep';
import { type Constraints, fastest, type Tried } from './constraints';

export const PRE_STOP_SECONDS = 5;

/** Up to this many Pods every count is tried. Beyond it a coarse grid is, and then the counts around its best. */
const EVERY_COUNT_UP_TO = 20;
const COARSE_SHARES = [0, 0.02, 0.05, 0.1, 0.2, 0.25, 0.34, 0.5, 0.75, 1];

const ROLLING = ['maxSurge', 'maxUnavailable'] as const;

function countsUpTo(desired: number): number[] {
  if (desired <= EVERY_COUNT_UP_TO) return Array.from({ length: desired + 1 }, (_, count) => count);
  return [...new Set(COARSE_SHARES.map((share) => Math.ceil(share * desired)))];
}

export function searchedAxes(controls: ControlValues, desired: number): Axis[] {
  const axes: Axis[] = [];
  if (controls.strategy && controls.strategy.value !== 'RollingUpdate')
    axes.push({ setting: 'strategy', values: ['RollingUpdate'] });
  if (controls.readinessProbe?.value === false) axes.push({ setting: 'readinessProbe', values: [false, true] });
  const preStop = controls.preStopSeconds?.value;
  if (typeof preStop === 'number' && preStop < PRE_STOP_SECONDS)
    axes.push({ setting: 'preStopSeconds', values: [preStop, PRE_STOP_SECONDS] });
  for (const setting of ROLLING) if (controls[setting]) axes.push({ setting, values: countsUpTo(desired) });
  return axes;
}

/** The scenario as it is comes first, so that a tie changes nothing. */
export function firstCandidates(controls: ControlValues, desired: number): Changes[] {
  const axes = searchedAxes(controls, desired);
  return axes.length > 0 ? [{}, ...cellsOf(axes)] : [{}];
}

/** What is worth trying next: the counts that the constraints just allow, and those halfway to the best one's neighbours. */
export function furtherCandidates(tried: readonly Tried[], constraints: Constraints): Changes[] {
  const rolling = tried.filter(({ changes }) => 'maxSurge' in changes);
  const { maxPods = Infinity, availablePercent = 0, failedRequests } = constraints;
  const best = fastest(rolling, constraints) ?? fastest(rolling, { failedRequests });
  if (!best || best.figures.desired <= EVERY_COUNT_UP_TO) return [];
  const { desired } = best.figures;
  const allowed = { maxSurge: maxPods - desired, maxUnavailable: desired - (desired * availablePercent) / 100 };
  const axes = ROLLING.map((setting): Axis => {
    const own = Number(best.changes[setting]);
    const counts = rolling.map(({ changes }) => Number(changes[setting]));
    const below = Math.max(0, ...counts.filter((count) => count < own));
    const above = Math.min(desired, ...counts.filter((count) => count > own));
    const near = [own, (own + below) / 2, (own + above) / 2, allowed[setting]].map(Math.floor);
    return { setting, values: [...new Set(near)].filter((count) => count >= 0 && count <= desired) };
  });
  return cellsOf(axes).map((cell) => ({ ...best.changes, ...cell }));
}
