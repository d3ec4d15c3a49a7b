import { sameJson } from '../../kube/canonicalJson';
import { notFound } from '../../kube/errors';
import { LIMITS } from '../../kube/limits';
import type { Condition, Deployment, HorizontalPodAutoscaler } from '../../kube/types';
import type { Cluster } from '../cluster';
import { withCondition } from '../conditions';
import { timestamp } from '../core/clock';
import type { Entry } from '../core/entry';
import { memo } from '../core/memo';
import { WorkQueue } from '../core/workQueue';
import type { Action, Wait } from '../decisions';
import { PodEntry } from '../pods/podEntry';
import { isActive } from '../pods/podTracker';
import { omitZero, writeStatus } from '../status';
import { abilityOf, condition, GOT_SCALE, limitOf } from './conditions';
import { Damping, windowSeconds } from './damping';
import { type Recommendation, recommend } from './recommendation';

type AutoscalerEntry = Entry<HorizontalPodAutoscaler>;
type Target = Entry<Pick<Deployment, 'apiVersion' | 'metadata'> & { kind: string; spec: { replicas: number } }>;

const SCALABLE = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'];
const PERIOD_MS = 15_000;

/** What one look at the metrics concludes. */
interface Verdict {
  replicas: number;
  wait: Wait;
  conditions: Condition[];
  metrics?: Recommendation[];
  /** Why it scales, for the event and for the page. */
  change?: { reason: string; action: Action };
}

function activePodsUnder(owner: Entry): PodEntry[] {
  return [...(owner.dependents ?? [])].flatMap((entry) => {
    if (entry instanceof PodEntry) return isActive(entry.standing.latest?.stage) ? entry : [];
    return activePodsUnder(entry);
  });
}

/** Every 15 s, sets a workload's `replicas` from the load on its Pods. */
export class AutoscalerController {
  private readonly queue: WorkQueue<AutoscalerEntry>;
  private readonly dampingOf = memo((_autoscaler: Entry) => new Damping());
  private readonly record;

  constructor(private readonly cluster: Cluster) {
    const autoscalers = cluster.store.table('HorizontalPodAutoscaler');
    this.record = cluster.events.from('horizontal-pod-autoscaler');
    this.queue = new WorkQueue(cluster, (autoscaler) => this.sync(autoscaler));
    // After a change that it may answer, the story waits for its next look.
    const awaitNextLook = (): void => {
      if (autoscalers.size > 0) for (const autoscaler of autoscalers.list()) this.lookAgain(autoscaler, false);
    };
    cluster.traffic.onRateChange.push(awaitNextLook);
    for (const kind of [...SCALABLE, 'HorizontalPodAutoscaler']) {
      cluster.store.table(kind).watch((entry, before) => {
        if (before?.spec !== entry.object.spec) awaitNextLook();
      });
    }
  }

  private lookAgain(autoscaler: AutoscalerEntry, routine: boolean): void {
    const sinceMs = Math.max(0, autoscaler.createdAtMs);
    const periods = Math.floor(Math.max(0, this.cluster.clock.nowMs - sinceMs) / PERIOD_MS) + 1;
    this.queue.addAt(autoscaler, sinceMs + periods * PERIOD_MS, routine);
  }

  private sync(autoscaler: AutoscalerEntry): void {
    const { clock, decisions, store } = this.cluster;
    const { spec, status } = autoscaler.object;
    const { kind, name } = spec.scaleTargetRef;
    const target = SCALABLE.includes(kind)
      ? (store.table(kind).get(autoscaler.namespace, name) as Target | undefined)
      : undefined;
    const current = target?.object.spec.replicas ?? 0;
    const verdict = target
      ? this.judge(autoscaler, target)
      : this.blind(autoscaler, 0, 'FailedGetScale', notFound(kind, name).message);
    const { replicas, change, metrics, wait } = verdict;

    const now = timestamp(clock.nowMs);
    let { conditions, lastScaleTime } = status;
    for (const next of verdict.conditions) conditions = withCondition(conditions, next, now);
    if (target && change) {
      decisions.act(target, change.action);
      const { metadata } = target.object;
      const generation = (metadata.generation ?? 0) + 1;
      store.update(target, {
        ...target.object,
        metadata: { ...metadata, generation },
        spec: { ...target.object.spec, replicas },
      });
      this.dampingOf(autoscaler).noteChange(clock.nowMs, replicas - current);
      this.record(autoscaler, 'SuccessfulRescale', `New size: ${replicas}; reason: ${change.reason}`);
      const message = `the HPA controller was able to update the target scale to ${replicas}`;
      conditions = withCondition(conditions, condition('AbleToScale', true, 'SucceededRescale', message), now);
      lastScaleTime = now;
    }
    const readings = metrics?.map((metric) => metric.status);
    const sameReadings = sameJson(readings, status.currentMetrics);
    writeStatus(store, autoscaler, {
      currentReplicas: omitZero(current),
      desiredReplicas: wait.rule === 'autoscalerBlind' ? status.desiredReplicas : replicas,
      currentMetrics: sameReadings ? status.currentMetrics : (readings ?? null),
      lastScaleTime,
      conditions: sameJson(conditions, status.conditions) ? status.conditions : conditions,
    });
    decisions.wait(autoscaler, wait);
    this.lookAgain(autoscaler, !change && wait.rule !== 'autoscalerStabilizing');
  }

  private judge(autoscaler: AutoscalerEntry, target: Target): Verdict {
    const { spec } = autoscaler.object;
    const [from, min, max] = [
      target.object.spec.replicas,
      spec.minReplicas,
      Math.min(spec.maxReplicas, LIMITS.replicas),
    ];
    if (from === 0) {
      const message = 'scaling is disabled since the replica count of the target is zero';
      const conditions = [GOT_SCALE, condition('ScalingActive', false, 'ScalingDisabled', message)];
      return { replicas: 0, wait: { rule: 'autoscalerBlind', message }, conditions };
    }
    if (from < min || from > max) {
      const to = from < min ? min : max;
      const reason = `Current number of replicas ${from < min ? 'below Spec.MinReplicas' : 'above Spec.MaxReplicas'}`;
      const wait: Wait = { rule: 'autoscalerAtBound', recommended: from, replicas: to, min, max };
      return {
        replicas: to,
        wait,
        conditions: [GOT_SCALE],
        change: { reason, action: { rule: 'autoscaleToBounds', from, to, min, max } },
      };
    }

    const pods = activePodsUnder(target);
    const answers = (spec.metrics ?? []).map((metric) => recommend(this.cluster, metric, pods, from));
    const metrics = answers.filter((answer) => typeof answer !== 'string');
    const complaint = answers.find((answer) => typeof answer === 'string');
    const [highest] = metrics.toSorted((a, b) => b.replicas - a.replicas);
    // With a metric missing it may still go up, but never down.
    if (!highest || (complaint && highest.replicas < from))
      return this.blind(autoscaler, from, 'FailedGetResourceMetric', complaint ?? '');
    return { ...this.temper(autoscaler, highest, from, max), metrics };
  }

  /** From what the metrics ask for to what is done: the stabilization window, then the rate of change, then the bounds. */
  private temper(autoscaler: AutoscalerEntry, recommendation: Recommendation, from: number, max: number): Verdict {
    const { spec } = autoscaler.object;
    const { replicas: recommended, utilization, target, subject } = recommendation;
    const { nowMs } = this.cluster.clock;
    const min = spec.minReplicas;
    const damping = this.dampingOf(autoscaler);
    const stable = damping.stabilize(spec, nowMs, from, recommended);
    const paced = damping.limitRate(spec, nowMs, from, stable);
    const to = Math.max(min, Math.min(max, paced));
    const reachable = Math.max(min, Math.min(max, recommended));
    const direction = recommended > stable ? 'up' : 'down';

    let wait: Wait = { rule: 'autoscalerSteady', utilization, target, replicas: to };
    const disabled = (reachable > to ? spec.behavior?.scaleUp : spec.behavior?.scaleDown)?.selectPolicy === 'Disabled';
    if (reachable !== to && !disabled) {
      wait = {
        rule: 'autoscalerStabilizing',
        recommended,
        replicas: to,
        windowSeconds: windowSeconds(spec, direction),
      };
    } else if (recommended !== reachable) {
      wait = { rule: 'autoscalerAtBound', recommended, replicas: to, min, max };
    }
    const conditions = [
      abilityOf(recommended, stable),
      condition(
        'ScalingActive',
        true,
        'ValidMetricFound',
        `the HPA was able to successfully calculate a replica count from ${subject}`,
      ),
      limitOf(stable, paced, to),
    ];
    const reason = to > from ? `${subject} above target` : 'All metrics below target';
    const action: Action = { rule: 'autoscale', from, to, utilization, target };
    return { replicas: to, wait, conditions, change: to === from ? undefined : { reason, action } };
  }

  private blind(autoscaler: AutoscalerEntry, replicas: number, reason: string, message: string): Verdict {
    this.record(autoscaler, reason, message, 'Warning');
    const conditions =
      reason === 'FailedGetScale'
        ? [
            condition(
              'AbleToScale',
              false,
              reason,
              `the HPA controller was unable to get the target's current scale: ${message}`,
            ),
          ]
        : [
            GOT_SCALE,
            condition('ScalingActive', false, reason, `the HPA was unable to compute the replica count: ${message}`),
          ];
    return { replicas, wait: { rule: 'autoscalerBlind', message }, conditions };
  }
}
