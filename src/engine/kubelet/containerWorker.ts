import type { ContainerState } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { EventText, Occurrence } from '../events/eventLog';
import type { NodeState } from '../nodes/nodeState';
import type { PodEntry, PodTrouble, Serving } from '../pods/podEntry';
import { drawMs } from '../timing';
import { Attempt, type AttemptHost, KILLED } from './attempt';
import { BackOff } from './backOff';
import type { ContainerPlan } from './containerPlan';
import { stateOf } from './containerStatus';
import { pullImage } from './imagePuller';
import type { PodWorker } from './podWorker';
import type { ProbePlan } from './probes';
import { configFault } from './references';
import { Timers } from './timers';

const NO_STATE: ContainerState = {};
/** The kubelet's mean time between looks at a failing Pod, for counting repeated events. */
const LOOK_EVERY_MS = 12_500;
const ATTEMPTS_KEPT = 20;

/** One container of one Pod: gets its image, starts it, and restarts it as the Pod's policy says. */
export class ContainerWorker implements AttemptHost {
  readonly cluster: Cluster;
  readonly pod: PodEntry;
  readonly node: NodeState;
  readonly timers: Timers;
  /** The latest attempts, for logs. */
  attempts: readonly Attempt[] = [];
  launched = false;
  /** It has ended and will not be started again. */
  finished = false;
  /** What the kubelet has reported, which trails what the process does. */
  state: ContainerState;
  lastState = NO_STATE;
  reported: Attempt | undefined = undefined;
  private waitingTrouble: PodTrouble | undefined = undefined;
  private backOff: BackOff | undefined = undefined;
  private warnings: Occurrence[] | undefined = undefined;
  private draws = 0;

  constructor(
    private readonly worker: PodWorker,
    public plan: ContainerPlan,
    readonly key: number,
    waiting: ContainerState,
  ) {
    ({ cluster: this.cluster, pod: this.pod, node: this.node } = worker);
    this.timers = new Timers(this.cluster.clock);
    this.state = waiting;
  }

  get podIp(): string {
    return this.worker.podIp;
  }

  get attempt(): Attempt | undefined {
    return this.attempts.at(-1);
  }

  get running(): boolean {
    return this.attempt?.running ?? false;
  }

  get ready(): boolean {
    return this.plan.role === 'init' ? this.state.terminated?.exitCode === 0 : (this.reported?.ready ?? false);
  }

  get trouble(): PodTrouble | undefined {
    const { terminated } = this.state;
    if (this.waitingTrouble || !terminated) return this.waitingTrouble ?? this.reported?.trouble;
    if (terminated.exitCode !== 0) return this.reported?.trouble ?? 'Error';
    return this.finished ? undefined : 'Completed';
  }

  draw(delay: 'relist' | 'firstProbe' | 'kubeletRetry' | 'signal'): number {
    return drawMs(this.cluster.timing[delay], this.key, this.draws++);
  }

  launch(): void {
    this.launched = true;
    pullImage(this, () => this.configure());
  }

  /** Stops it for good, because its Pod is ending. */
  stop(graceMs: number): void {
    this.dropPlans();
    const { attempt } = this;
    if (attempt?.running) {
      this.cluster.events.record(this.pod, this.plan.events.stopping);
      if (this.reported !== attempt) this.report(attempt);
      attempt.stop(graceMs, this.draw('signal'));
    } else {
      this.settle(attempt);
    }
  }

  /** A Pod's image can be changed in place. The container is then restarted with it. */
  switchTo(plan: ContainerPlan, graceMs: number): void {
    this.plan = plan;
    if (!this.launched || this.finished) return;
    this.dropPlans();
    this.backOff = undefined;
    if (!this.attempt?.running) return this.launch();
    this.kill(`Container ${plan.container.name} definition changed, will be restarted`, graceMs);
  }

  /** The node lost power. Nothing is reported until it is back. */
  cutOff(): void {
    this.dropPlans();
    if (this.attempt?.running) this.attempt.cutOff(255);
  }

  revive(): void {
    const { attempt } = this;
    if (attempt && !this.finished) this.noticeExit(attempt);
    else if (this.launched && !this.finished) this.launch();
  }

  waitFor(trouble: PodTrouble, message: string, reason: string = trouble): void {
    if (this.state.terminated) this.lastState = this.state;
    this.state = { waiting: { reason, message } };
    this.waitingTrouble = trouble;
    this.worker.publish();
  }

  /** An event that repeats each time the kubelet looks at the Pod. */
  warnUntil(
    untilMs: number,
    reason: string,
    message: string,
    fromMs?: number,
    type: EventText['type'] = 'Warning',
  ): void {
    const { clock, events } = this.cluster;
    const text = this.plan.event(reason, message, type);
    this.warnings = (this.warnings ?? []).filter((series) => series.untilMs > clock.nowMs);
    this.warnings.push(events.repeat(this.pod, text, fromMs ?? clock.nowMs, LOOK_EVERY_MS, untilMs));
  }

  /** The kubelet's first look at the Pod, counting from one look, that is not before a time. */
  lookAfter(lookMs: number, notBeforeMs: number): number {
    if (this.cluster.timing.ideal) return Math.max(lookMs, notBeforeMs);
    let atMs = lookMs;
    while (atMs < notBeforeMs) atMs += this.draw('kubeletRetry');
    return atMs;
  }

  attemptChanged(): void {
    this.worker.publish();
  }

  serves(serving: Serving): void {
    this.worker.serves(this, serving);
  }

  probeGaveUp({ kind, probe }: ProbePlan): void {
    const { restartPolicy, terminationGracePeriodSeconds } = this.pod.object.spec;
    const restarting = `Container ${this.plan.container.name} failed ${kind.toLowerCase()} probe, will be restarted`;
    const message = restartPolicy === 'Never' ? this.plan.events.stopping.message : restarting;
    this.kill(message, (probe.terminationGracePeriodSeconds ?? terminationGracePeriodSeconds) * 1000);
    this.worker.publish();
  }

  exited(attempt: Attempt): void {
    if (this.worker.ending) {
      this.settle(attempt);
      return this.worker.containerStopped();
    }
    this.timers.cancel();
    // The kubelet needs no listing to learn of an exit that it caused.
    this.timers.after(attempt.signalledMs === Infinity ? this.draw('relist') : 0, () => this.noticeExit(attempt));
  }

  private kill(message: string, graceMs: number): void {
    this.cluster.events.record(this.pod, this.plan.event('Killing', message));
    this.attempt?.stop(graceMs, 0);
  }

  private configure(): void {
    const { store, warmingUp } = this.cluster;
    const fault = warmingUp ? undefined : configFault(store, this.pod, this.plan);
    if (!fault) return this.start();
    this.dropPlans();
    this.warnUntil(Infinity, 'Failed', `Error: ${fault}`);
    this.timers.after(this.draw('relist'), () => this.waitFor('CreateContainerConfigError', fault));
    const { nowMs } = this.cluster.clock;
    this.worker.onNewConfig(() => {
      const atMs = this.lookAfter(nowMs + this.draw('kubeletRetry'), this.cluster.clock.nowMs);
      this.timers.at(atMs, () => this.launch());
    });
  }

  private start(): void {
    const { events, warmingUp } = this.cluster;
    const { program, postStart } = this.plan;
    if (this.warnings) this.dropPlans();
    events.record(this.pod, this.plan.events.created);
    const { startFault } = program;
    events.record(
      this.pod,
      startFault ? this.plan.event('Failed', `Error: ${startFault}`, 'Warning') : this.plan.events.started,
    );
    const attempt = new Attempt(this, this.plan, (this.attempt?.number ?? -1) + 1);
    this.attempts = this.attempts.slice(1 - ATTEMPTS_KEPT).concat(attempt);
    attempt.run();
    // Until its postStart hook has ended, the container is not reported as running.
    this.timers.after((warmingUp ? 0 : postStart.ms) + this.draw('relist'), () => {
      if (postStart.fails && !warmingUp) {
        events.record(this.pod, this.plan.event('FailedPostStartHook', 'PostStartHook failed', 'Warning'));
        return this.kill('FailedPostStartHook', this.pod.object.spec.terminationGracePeriodSeconds * 1000);
      }
      this.report(attempt);
      attempt.startProbes(this.cluster.clock.nowMs + this.draw('firstProbe'));
      this.worker.publish();
    });
  }

  private report(attempt: Attempt): void {
    const { reported } = this;
    if (reported && reported !== attempt) this.lastState = stateOf(this, reported);
    this.reported = attempt;
    this.waitingTrouble = undefined;
    this.state = stateOf(this, attempt);
  }

  private noticeExit(attempt: Attempt): void {
    const { role, container } = this.plan;
    const { restartPolicy } = this.pod.object.spec;
    const replaced = attempt.plan !== this.plan;
    this.report(attempt);
    const again = attempt.exitCode === 0 ? restartPolicy === 'Always' && role !== 'init' : restartPolicy !== 'Never';
    this.finished = !again && role !== 'sidecar' && !replaced;
    if (this.finished) return this.worker.publish();
    const { startFault } = attempt.plan.program;
    if (startFault) this.waitFor('Error', startFault, 'RunContainerError');

    // When the kubelet itself killed the container, it measures the back-off from the exit before this one.
    const { nowMs } = this.cluster.clock;
    const killed = attempt.signalledMs !== Infinity;
    const backOff = (this.backOff ??= new BackOff());
    const countedFromMs = killed ? this.attempts.at(-2)?.endedMs : attempt.endedMs;
    const restart = (): void => {
      if (countedFromMs !== undefined) backOff.raise(this.cluster.clock.nowMs);
      this.launch();
    };
    if (countedFromMs === undefined || backOff.endsAtMs(countedFromMs) <= nowMs) {
      if (!killed || this.cluster.timing.ideal) this.worker.publish();
      return this.timers.after(0, restart, (attempt.number > 2 && role !== 'task') || undefined);
    }

    const where = `${this.pod.name}_${this.pod.namespace}(${this.pod.object.metadata.uid})`;
    const message = `back-off ${backOff.toString()} restarting failed container=${container.name} pod=${where}`;
    const nextLookMs = nowMs + (this.cluster.timing.ideal ? 0 : this.draw('kubeletRetry'));
    const restartsAtMs = this.lookAfter(nextLookMs, backOff.endsAtMs(attempt.endedMs));
    const recovers = role === 'task' || attempt.number < this.plan.app.crashesOnFirstStarts;
    this.warnUntil(
      restartsAtMs - 1,
      'BackOff',
      `Back-off restarting failed container ${container.name} in pod ${where}`,
    );
    this.timers.at(killed ? nowMs : nextLookMs, () => this.waitFor('CrashLoopBackOff', message));
    this.timers.at(restartsAtMs, restart, (backOff.isRoutine && !recovers) || undefined);
    if (!killed) this.worker.publish();
  }

  private settle(attempt: Attempt | undefined): void {
    this.finished = true;
    if (attempt) return this.report(attempt);
    const message = 'The container could not be located when the pod was terminated';
    this.state = { terminated: { exitCode: KILLED, reason: 'ContainerStatusUnknown', message } };
  }

  private dropPlans(): void {
    this.timers.cancel();
    for (const series of this.warnings ?? []) series.untilMs = Math.min(series.untilMs, this.cluster.clock.nowMs);
    this.warnings = undefined;
  }
}
