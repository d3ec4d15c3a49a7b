import type { HorizontalPodAutoscaler } from '../../kube/types';

type Spec = HorizontalPodAutoscaler['spec'];
type Rules = NonNullable<Spec['behavior']>['scaleUp'];

const DOWN_WINDOW_SECONDS = 300;
/** The longest window or period that the API accepts. */
const MEMORY_MS = 3_600_000;

export function windowSeconds({ behavior }: Spec, direction: 'up' | 'down'): number {
  if (direction === 'up') return behavior?.scaleUp?.stabilizationWindowSeconds ?? 0;
  return behavior?.scaleDown?.stabilizationWindowSeconds ?? DOWN_WINDOW_SECONDS;
}

/** What keeps an autoscaler from flapping: its recent recommendations, and its recent changes. */
export class Damping {
  private recommendations: { atMs: number; replicas: number }[] = [];
  private changes: { atMs: number; by: number }[] = [];

  /** It goes down only to the highest recommendation of the window, and up only to the lowest. */
  stabilize(spec: Spec, nowMs: number, current: number, recommended: number): number {
    const within = (seconds: number): number[] =>
      this.recommendations.filter(({ atMs }) => atMs > nowMs - seconds * 1000).map(({ replicas }) => replicas);
    const [up, down] = [windowSeconds(spec, 'up'), windowSeconds(spec, 'down')];
    // The size that it finds counts as its first recommendation.
    if (this.recommendations.length === 0) this.recommendations.push({ atMs: nowMs, replicas: current });
    const lowest = Math.min(recommended, ...within(up));
    const highest = Math.max(recommended, ...within(down));
    this.recommendations = this.recommendations.filter(({ atMs }) => atMs > nowMs - Math.max(up, down) * 1000);
    this.recommendations.push({ atMs: nowMs, replicas: recommended });
    return Math.min(highest, Math.max(lowest, current));
  }

  /** How far it may go in one step. Without a `behavior`, up to double, or to 4. */
  limitRate({ behavior }: Spec, nowMs: number, current: number, wanted: number): number {
    if (!behavior) return Math.min(wanted, Math.max(2 * current, 4));
    const sign = Math.sign(wanted - current);
    return (
      current +
      sign *
        Math.min(
          Math.abs(wanted - current),
          this.step(sign > 0 ? behavior.scaleUp : behavior.scaleDown, sign, nowMs, current),
        )
    );
  }

  noteChange(atMs: number, by: number): void {
    this.changes = [...this.changes.filter((change) => change.atMs > atMs - MEMORY_MS), { atMs, by }];
  }

  private step(rules: Rules, sign: number, nowMs: number, current: number): number {
    if (rules?.selectPolicy === 'Disabled') return 0;
    const steps = (rules?.policies ?? []).map(({ type, value, periodSeconds }) => {
      const recent = this.changes.filter(({ atMs }) => atMs > nowMs - periodSeconds * 1000);
      const atPeriodStart = current - recent.reduce((sum, { by }) => sum + by, 0);
      const allowed = type === 'Pods' ? value : Math.ceil((atPeriodStart * value) / 100);
      return Math.max(0, sign * (atPeriodStart - current) + allowed);
    });
    return steps.length === 0 ? Infinity : rules?.selectPolicy === 'Min' ? Math.min(...steps) : Math.max(...steps);
  }
}
