import type { Container, Pod } from '../../kube/types';
import type { Cluster } from '../cluster';
import { INDEX, INDEX_NAME } from '../job/indexes';
import type { PodEntry } from '../pods/podEntry';
import { ContainerPlan, type Role } from './containerPlan';
import { type PodPlan, PodWorker } from './podWorker';

const ORPHAN_LIFE_MS = 60_000;

/** The kubelets of all nodes: each Pod that is given a node gets a worker there. */
export class Kubelets {
  private readonly plans = new WeakMap<Container[], PodPlan>();
  private awaitingConfig: (() => void)[] = [];

  constructor(private readonly cluster: Cluster) {
    cluster.store.table('Pod').watch((pod, before) => this.follow(pod, before));
    for (const kind of ['ConfigMap', 'Secret']) {
      cluster.store.table(kind).watch(() => {
        for (const action of this.awaitingConfig.splice(0)) action();
      });
    }
  }

  awaitConfig(action: () => void): void {
    this.awaitingConfig.push(action);
  }

  private follow(pod: PodEntry, before: Pod | undefined): void {
    const { metadata, spec } = pod.object;
    const { worker } = pod;
    if (!worker) {
      if (spec.nodeName === undefined || pod.removed) return;
      const node = this.cluster.nodes.get(spec.nodeName);
      if (!node) return before ? undefined : this.collectLater(pod);
      pod.worker = new PodWorker(this.cluster, pod, node, this.planOf(pod));
      node.workers.add(pod.worker);
      pod.worker.start();
    } else if (worker.over) {
      return;
    } else if (pod.removed) {
      worker.terminate(0);
    } else if (metadata.deletionGracePeriodSeconds !== before?.metadata.deletionGracePeriodSeconds) {
      worker.terminate((metadata.deletionGracePeriodSeconds ?? 0) * 1000);
    } else if (spec !== before?.spec && !worker.ending && worker.node.up) {
      this.cluster.clock.after(0, () => worker.switchImages(this.planOf(pod)));
    }
  }

  /** No kubelet will ever end a Pod on a node that does not exist, so the control plane removes it. */
  private collectLater(pod: PodEntry): void {
    const { clock, garbage } = this.cluster;
    clock.at(Math.max(0, clock.nowMs) + ORPHAN_LIFE_MS, () => pod.worker ?? garbage.delete(pod, 'background', 0), true);
  }

  /** Pods made from one template share its list of containers, and so its plan, unless their index is part of it. */
  private planOf({ object: { metadata, spec }, owner }: PodEntry): PodPlan {
    const { containers, initContainers = [] } = spec;
    const shared = this.plans.get(containers);
    if (shared) return shared;
    const index = metadata.annotations?.[INDEX];
    const isOwn =
      index !== undefined &&
      [...initContainers, ...containers].some(({ command, args }) => [command, args].join().includes(INDEX_NAME));
    const planFor = (container: Container, role: Role): ContainerPlan =>
      new ContainerPlan(container, role, this.cluster.world, spec, isOwn ? [[INDEX_NAME, index]] : []);
    const plan = {
      inits: initContainers.map((container) =>
        planFor(container, container.restartPolicy === 'Always' ? 'sidecar' : 'init'),
      ),
      mains: containers.map((container) => planFor(container, owner?.object.kind === 'Job' ? 'task' : 'server')),
    };
    if (!isOwn) this.plans.set(containers, plan);
    return plan;
  }
}
