import { orRefusal } from '../../engine/api/refusal';
import type { Cluster } from '../../engine/cluster';
import type { Entry } from '../../engine/core/entry';
import { boundsOf } from '../../engine/deployment/bounds';
import { parseImage } from '../../engine/kubelet/images';
import type { PodEntry } from '../../engine/pods/podEntry';
import { templateIdentity } from '../../engine/revisions';
import { behaviourOf } from '../../engine/world';
import { valueAt } from '../../kube/json';
import { podLimits, podRequests } from '../../kube/podResources';
import { podTemplateOf } from '../../kube/podTemplate';
import { isKind, type KubeObject } from '../../kube/types';
import { sum } from '../sum';
import { PER_WAVE, podsOf, TO_END, toStart } from './podCosts';

/** Slower than most, so that a rollout which the next one cuts short is not overrated. */
const WAVE_MS = 10_000;

/** What one workload's Pods would cost, in a rehearsal. A sample Pod of each version shows if and when it turns Ready. */
export class WorkloadForecast {
  private rollout?: { shipped: KubeObject; atMs: number };
  private sample?: { pod: PodEntry | undefined; atMs: number; likeness: string };
  /** The version that every Pod last had, and how many have left it. Only these have to come back after an undo. */
  private settled: { version: string | undefined; left: number };

  constructor(
    private readonly cluster: Cluster,
    private readonly entry: Entry,
  ) {
    this.settled = { version: versionOf(entry.object), left: 0 };
  }

  /** Of the spec that has just been written: the Pods that it adds or removes, and the rollout that it ends. */
  costOfWrite(before: KubeObject | undefined): number {
    const { object } = this.entry;
    const { clock } = this.cluster;
    const added = this.surePods(object) - this.surePods(before);
    let cost = added > 0 ? added * toStart(object) : -added * TO_END;
    const isShipped = before !== undefined && versionOf(before) !== versionOf(object);
    if (isShipped || waveWidth(object) === 0) cost += this.endRollout(clock.nowMs);
    if (isShipped) {
      this.rollout = { shipped: object, atMs: clock.nowMs };
      // A watcher must not write.
      clock.after(0, () => this.takeSample());
    }
    return cost;
  }

  /** Returns what the rollout under way has cost by then. */
  endRollout(endMs: number): number {
    const { rollout, sample, settled } = this;
    this.rollout = undefined;
    const width = rollout ? waveWidth(rollout.shipped) : 0;
    if (!rollout || width === 0) return 0;
    const { shipped, atMs } = rollout;
    const version = versionOf(shipped);
    const held = Number(valueAt(shipped, ['spec', 'updateStrategy', 'rollingUpdate', 'partition']) ?? 0);
    const all = Math.max(0, this.surePods(shipped) - held);
    const outdated = version === settled.version ? Math.min(all, settled.left) : all;
    const minReadyMs = 1000 * Number(valueAt(shipped, ['spec', 'minReadySeconds']) ?? 0);
    const startMs = sample?.pod ? sample.pod.readySinceMs - sample.atMs : Infinity;
    const waveMs = Math.max(WAVE_MS, startMs + minReadyMs);
    const waves = waveMs === Infinity ? 1 : 1 + Math.floor((endMs - atMs) / waveMs);
    const pods = Math.min(outdated, width * waves);
    if (pods === outdated) this.settled = { version, left: 0 };
    else settled.left = version === settled.version ? outdated - pods : Math.max(settled.left, pods);
    return pods * (toStart(shipped) + TO_END) + Math.ceil(pods / width) * PER_WAVE;
  }

  /** The last sample also stands for a version whose images differ from it only in name. */
  private takeSample(): void {
    const { api, clock, garbage, store, world } = this.cluster;
    const { namespace, id, object } = this.entry;
    const spec = podTemplateOf(object)?.spec;
    const likeness = JSON.stringify(spec, (key, value: unknown) =>
      key === 'image' && typeof value === 'string' ? [behaviourOf(world.apps, value), parseImage(value).fault] : value,
    );
    if (likeness === this.sample?.likeness) return;
    if (this.sample?.pod) garbage.delete(this.sample.pod);
    const name = `sample-${id}-${object.metadata.generation}`;
    orRefusal(() => api.create({ apiVersion: 'v1', kind: 'Pod', metadata: { name }, spec }, { namespace }));
    this.sample = { pod: store.table('Pod').get(namespace, name), atMs: clock.nowMs, likeness };
  }

  /** None, where admission, an autoscaler or full nodes may leave it with far fewer than it asks for. */
  private surePods(workload: KubeObject | undefined): number {
    const { nodes, store } = this.cluster;
    const { namespace, name } = this.entry;
    const spec = workload && podTemplateOf(workload)?.spec;
    const autoscalers = store.table('HorizontalPodAutoscaler').list(namespace);
    if (!spec || ['ResourceQuota', 'LimitRange'].some((kind) => store.table(kind).list(namespace).length > 0)) return 0;
    if (autoscalers.some(({ object }) => object.spec.scaleTargetRef.name === name)) return 0;
    // With a limit and no request, the request is the limit.
    const { cpu = 0, memory = 0 } = { ...podLimits(spec), ...podRequests(spec) };
    const room = nodes.list.map((node) =>
      Math.min(node.maxPods, node.totalCpu / (1000 * cpu), node.totalMemory / memory),
    );
    const pods = podsOf(this.cluster, workload);
    return pods <= sum(room.map(Math.floor)) ? pods : 0;
  }
}

function versionOf(workload: KubeObject): string | undefined {
  const template = podTemplateOf(workload);
  return template && templateIdentity(template);
}

/** How many Pods a new version replaces at a time. */
function waveWidth(workload: KubeObject): number {
  if (!isKind(workload, 'Deployment'))
    return Number(valueAt(workload, ['spec', 'updateStrategy', 'type']) === 'RollingUpdate');
  const { maxSurge, maxUnavailable } = boundsOf(workload.spec);
  return workload.spec.paused ? 0 : maxSurge + maxUnavailable;
}
