import type { ContainerState, PodStatus } from '../../kube/types';
import type { Cluster } from '../cluster';
import { mix } from '../core/random';
import type { Occurrence } from '../events/eventLog';
import type { NodeState } from '../nodes/nodeState';
import type { PodEntry, Serving } from '../pods/podEntry';
import { drawMs } from '../timing';
import type { ContainerPlan } from './containerPlan';
import { ContainerWorker } from './containerWorker';
import { openGates, podStatus, unmetGate } from './podStatus';
import { mountFault } from './references';
import { Timers } from './timers';

const CREATING: ContainerState = { waiting: { reason: 'ContainerCreating' } };
const INITIALIZING: ContainerState = { waiting: { reason: 'PodInitializing' } };
const [SANDBOX, TEARDOWN, REMOVAL, CONTAINERS] = [100, 101, 102, 200];

export interface PodPlan {
  inits: ContainerPlan[];
  mains: ContainerPlan[];
}

/** A kubelet's care of one Pod: its volumes, its init containers in turn, its containers, and their end. */
export class PodWorker {
  readonly inits: ContainerWorker[];
  readonly mains: ContainerWorker[];
  /** The container that requests go to. */
  readonly front: ContainerWorker | undefined;
  readonly podIp: string;
  phase: PodStatus['phase'] = 'Pending';
  hasSandbox = false;
  initialized: boolean;
  /** Its containers are being stopped for good. */
  ending = false;
  failure: { reason: 'DeadlineExceeded'; message: string } | undefined = undefined;
  private readonly all: ContainerWorker[];
  private readonly timers: Timers;
  private mountWarning: Occurrence | undefined = undefined;
  private graceEndsMs = Infinity;
  private stoppingSidecars = false;

  constructor(
    readonly cluster: Cluster,
    readonly pod: PodEntry,
    readonly node: NodeState,
    plan: PodPlan,
  ) {
    const waiting = plan.inits.length > 0 ? INITIALIZING : CREATING;
    this.all = [...plan.inits, ...plan.mains].map(
      (container, index) => new ContainerWorker(this, container, mix(pod.key, CONTAINERS + index), waiting),
    );
    this.inits = this.all.slice(0, plan.inits.length);
    this.mains = this.all.slice(plan.inits.length);
    this.front = this.mains.find((container) => container.plan.listensAtMs !== Infinity) ?? this.mains[0];
    this.initialized = plan.inits.length === 0;
    this.podIp = pod.object.spec.hostNetwork ? node.ip : node.nextPodIp();
    this.timers = new Timers(cluster.clock);
  }

  get over(): boolean {
    return this.phase === 'Succeeded' || this.phase === 'Failed';
  }

  start(): void {
    if (!this.node.up) return;
    const { clock, timing, warmingUp } = this.cluster;
    this.timers.after(timing.controllerMs, () => {
      if (warmingUp) openGates(this);
      this.publish();
      this.timers.after(drawMs(timing.sandbox, this.pod.key, SANDBOX), () => this.mount(0));
    });
    const { activeDeadlineSeconds = Infinity } = this.pod.object.spec;
    this.timers.at(Math.max(0, clock.nowMs) + activeDeadlineSeconds * 1000, () => this.missDeadline());
  }

  /** Moves on to the containers whose turn it is, and reports the Pod's status. */
  publish(): void {
    if (!this.ending) this.advance();
    const { pod } = this;
    const trouble =
      this.failure?.reason ?? (this.mountWarning && 'FailedMount') ?? this.all.find((c) => c.trouble)?.trouble;
    if (this.ending && this.all.some(({ attempt }) => attempt?.inPreStop)) pod.progress = 'preStop';
    else if (trouble) pod.progress = 'failing';
    else if (!this.initialized && this.inits[0]?.attempt) pod.progress = 'initializing';
    else pod.progress = this.phase === 'Pending' ? 'pulling' : 'booting';
    pod.trouble = trouble ?? (unmetGate(this) ? 'ReadinessGate' : undefined);
    if (!pod.removed) this.cluster.store.updateStatus(pod, podStatus(this));
  }

  /** Stops the containers within a grace period. Sidecars go last. Once it has begun, a shorter one changes nothing. */
  terminate(graceMs: number): void {
    const { nowMs } = this.cluster.clock;
    if (!this.node.up || this.graceEndsMs !== Infinity) return;
    const wasEnding = this.ending;
    this.graceEndsMs = nowMs + graceMs;
    this.ending = true;
    if (!wasEnding) this.dropPlans();
    for (const container of this.all)
      if (container.plan.role !== 'sidecar' && !container.finished) container.stop(graceMs);
    if (this.mains.some(({ attempt }) => attempt?.inPreStop)) this.cluster.pods.report(this.pod, 'preStop');
    this.containerStopped();
  }

  containerStopped(): void {
    if (this.all.some(({ running, plan }) => running && plan.role !== 'sidecar')) return;
    const { clock, timing } = this.cluster;
    if (!this.stoppingSidecars) {
      this.stoppingSidecars = true;
      for (const sidecar of this.inits) if (!sidecar.finished) sidecar.stop(this.graceEndsMs - clock.nowMs);
    }
    if (this.all.some(({ running }) => running)) return;
    this.timers.cancel();
    this.timers.after(drawMs(timing.teardown, this.pod.key, TEARDOWN), () => this.conclude());
  }

  switchImages(plan: PodPlan): void {
    const graceMs = this.pod.object.spec.terminationGracePeriodSeconds * 1000;
    [...plan.inits, ...plan.mains].forEach((next, index) => {
      const container = this.all[index];
      if (container && container.plan.container.image !== next.container.image) container.switchTo(next, graceMs);
    });
  }

  serves(container: ContainerWorker, serving: Serving): void {
    if (container === this.front) this.cluster.traffic.setServing(this.pod, serving);
  }

  /** Calls back once, when a ConfigMap or Secret is next written, unless the Pod is ending by then. */
  onNewConfig(action: () => void): void {
    this.cluster.kubelets.awaitConfig(() => {
      if (!this.ending && this.node.up) action();
    });
  }

  cutOff(): void {
    this.dropPlans();
    this.graceEndsMs = Infinity;
    for (const container of this.all) container.cutOff();
  }

  revive(): void {
    if (this.ending || this.pod.object.metadata.deletionTimestamp) this.terminate(0);
    else if (!this.hasSandbox) this.start();
    else for (const container of this.all) container.revive();
  }

  private mount(failures: number): void {
    const { clock, events, store, warmingUp } = this.cluster;
    const message = warmingUp ? undefined : mountFault(store, this.pod.namespace, this.pod.object.spec);
    this.endMountWarning();
    if (!message) {
      this.hasSandbox = true;
      return this.advance();
    }
    // Mounting is retried after half a second, then twice as late each time, up to two minutes.
    const everyMs = Math.min(500 * 2 ** failures, 122_000);
    const text = { type: 'Warning', source: 'kubelet', reason: 'FailedMount', message } as const;
    this.mountWarning = events.repeat(this.pod, text, clock.nowMs, everyMs, Infinity);
    if (failures === 0) {
      this.publish();
      this.awaitMountSource();
    }
    this.timers.after(everyMs - 1, () => this.mount(failures + 1), failures > 4 || undefined);
  }

  private awaitMountSource(): void {
    this.onNewConfig(() => {
      if (!this.mountWarning) return;
      this.timers.share();
      this.awaitMountSource();
    });
  }

  private advance(): void {
    if (!this.hasSandbox) return;
    const failedInit = this.inits.some(({ finished, ready }) => finished && !ready);
    if (failedInit || this.mains.every(({ finished }) => finished)) return this.windUp();
    if (this.mains.every(({ attempt, state }) => attempt && (attempt.number > 0 || !state.waiting)))
      this.phase = 'Running';
    if (!this.initialized) {
      const next = this.inits.find((init) => !(init.plan.role === 'sidecar' ? init.attempt?.started : init.ready));
      if (next) return next.launched ? undefined : next.launch();
      this.initialized = true;
    }
    for (const container of this.mains) if (!container.launched) container.launch();
  }

  /** Every container has done its work. The phase says so after one more listing. */
  private windUp(): void {
    this.ending = true;
    this.dropPlans();
    this.graceEndsMs = this.cluster.clock.nowMs + this.pod.object.spec.terminationGracePeriodSeconds * 1000;
    this.timers.after(this.cluster.timing.relist[1], () => this.containerStopped());
  }

  private missDeadline(): void {
    const message = 'Pod was active on the node longer than the specified deadline';
    this.failure = { reason: 'DeadlineExceeded', message };
    this.cluster.events.from('kubelet')(this.pod, 'DeadlineExceeded', message);
    this.terminate(this.pod.object.spec.terminationGracePeriodSeconds * 1000);
  }

  private conclude(): void {
    const { cluster, pod } = this;
    const succeeded = !this.failure && this.mains.every(({ state }) => state.terminated?.exitCode === 0);
    this.phase = succeeded ? 'Succeeded' : 'Failed';
    this.publish();
    this.node.workers.delete(this);
    if (!pod.object.metadata.deletionTimestamp) return;
    cluster.clock.after(drawMs(cluster.timing.relist, pod.key, REMOVAL), () => cluster.garbage.delete(pod));
  }

  private dropPlans(): void {
    this.timers.cancel();
    this.endMountWarning();
  }

  private endMountWarning(): void {
    if (this.mountWarning) this.mountWarning.untilMs = this.cluster.clock.nowMs;
    this.mountWarning = undefined;
  }
}
