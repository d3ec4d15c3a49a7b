import type { Cluster } from '../cluster';
import type { Occurrence } from '../events/eventLog';
import type { PodEntry, PodTrouble, Serving } from '../pods/podEntry';
import type { ContainerPlan } from './containerPlan';
import { courseOf, type ProbeCourse, type ProbePlan } from './probes';
import { Timers } from './timers';

export const KILLED = 137;
/** However long preStop took, a process gets this long between SIGTERM and SIGKILL. */
const MINIMUM_GRACE_MS = 2000;

/** What an attempt tells the container that made it. */
export interface AttemptHost {
  readonly cluster: Cluster;
  readonly pod: PodEntry;
  readonly podIp: string;
  attemptChanged(): void;
  serves(serving: Serving): void;
  probeGaveUp(probe: ProbePlan): void;
  exited(attempt: Attempt): void;
}

/** One run of a container's process, from its start to its exit, with the probes that watch it. */
export class Attempt {
  /** The runtime's id for it, once the kubelet has reported one. */
  id: string | undefined = undefined;
  endedMs = Infinity;
  exitCode = 0;
  /** Its startup probe has passed, or it has none. */
  started = false;
  ready = false;
  inPreStop = false;
  signalledMs = Infinity;
  trouble: PodTrouble | undefined = undefined;
  readonly startedMs: number;
  /** When the app crashes, from the start. */
  readonly crashesAtMs: number;
  /** It was there before 0 s: it is up and Ready whatever its probes say, and its life counts from 0 s. */
  readonly warm: boolean;
  private readonly timers: Timers;
  private readonly probeTimers: Timers;
  private failures: Occurrence[] | undefined = undefined;

  constructor(
    private readonly host: AttemptHost,
    readonly plan: ContainerPlan,
    /** How many starts came before it in this Pod. */
    readonly number: number,
  ) {
    const { clock, warmingUp } = host.cluster;
    const { app, program } = plan;
    this.warm = warmingUp;
    this.startedMs = clock.nowMs;
    this.timers = new Timers(clock);
    this.probeTimers = new Timers(clock);
    const doomed = number < app.crashesOnFirstStarts && !warmingUp;
    const appAtMs = program.appAtMs === Infinity ? 0 : program.appAtMs;
    this.crashesAtMs = doomed ? 0 : appAtMs + Math.round((app.crashAfterSeconds ?? Infinity) * 1000);
  }

  get running(): boolean {
    return this.endedMs === Infinity;
  }

  private get originMs(): number {
    return this.warm ? 0 : this.startedMs;
  }

  run(): void {
    const { plan, warm, originMs, crashesAtMs } = this;
    const { exitAtMs, exitCode } = plan.program;
    if (warm && plan.role === 'init') return this.timers.after(0, () => this.end(0));
    const crashes = crashesAtMs <= exitAtMs;
    // A Job is over only when its work is, however long that takes.
    const endsAtMs = originMs + Math.min(crashesAtMs, exitAtMs);
    const end = (): void => this.end(crashes ? 1 : exitCode);
    if (plan.role === 'task' || plan.role === 'init') this.timers.mustWaitFor(endsAtMs, end);
    else this.timers.at(endsAtMs, end);

    const listensAtMs = warm && plan.listensAtMs !== Infinity ? 0 : plan.listensAtMs;
    this.host.serves(listensAtMs === 0 ? 'listening' : 'notListening');
    if (listensAtMs > 0) this.timers.after(listensAtMs, () => this.host.serves('listening'));
  }

  /** Probing begins once the kubelet has seen the container running. */
  startProbes(tickMs: number): void {
    const { startup } = this.plan;
    if (!startup || this.warm) return this.afterStartup(tickMs);
    const course = this.follow(startup, tickMs);
    if (course.givesUpAtMs !== Infinity) return this.probeTimers.at(course.givesUpAtMs, () => this.giveUp(startup));
    this.probeTimers.at(course.passesAtMs, () => {
      this.afterStartup(course.passesAtMs);
      this.host.attemptChanged();
    });
  }

  /** preStop, then SIGTERM, then SIGKILL. The grace period covers the first two together. */
  stop(graceMs: number, delayMs: number): void {
    const { clock } = this.host.cluster;
    const hookMs = Math.min(this.plan.preStop.ms, graceMs);
    this.probeTimers.cancel();
    this.inPreStop = hookMs > 0;
    this.timers.mustWaitFor(clock.nowMs + delayMs + hookMs, () =>
      this.signal(Math.max(MINIMUM_GRACE_MS, graceMs - hookMs)),
    );
  }

  /** Ends it without telling anyone, as a node that loses power does. */
  cutOff(exitCode: number): void {
    const { nowMs } = this.host.cluster.clock;
    this.timers.cancel();
    this.probeTimers.cancel();
    for (const series of this.failures ?? []) series.untilMs = Math.min(series.untilMs, nowMs);
    this.endedMs = nowMs;
    this.exitCode = exitCode;
    this.started = this.ready = this.inPreStop = false;
    this.host.serves('stopped');
  }

  private end(exitCode: number): void {
    this.cutOff(exitCode);
    this.host.exited(this);
  }

  private signal(killAfterMs: number): void {
    const { app, program } = this.plan;
    const { nowMs } = this.host.cluster.clock;
    const hadHook = this.inPreStop;
    if (this.plan.preStop.fails) {
      this.host.cluster.events.record(
        this.host.pod,
        this.plan.event('FailedPreStopHook', 'PreStopHook failed', 'Warning'),
      );
    }
    this.inPreStop = false;
    this.signalledMs = Math.min(this.signalledMs, nowMs);
    const deaf = this.warm ? program.deafUntilMs === Infinity : nowMs - this.startedMs < program.deafUntilMs;
    const reaction = deaf ? 'ignore' : app.onSigterm;
    if (reaction === 'exit') return this.end(0);
    const exitsAfterMs = reaction === 'drain' ? app.drainSeconds * 1000 : Infinity;
    this.timers.mustWaitFor(nowMs + Math.min(exitsAfterMs, killAfterMs), () =>
      this.end(exitsAfterMs <= killAfterMs ? 0 : KILLED),
    );
    if (hadHook) this.host.attemptChanged();
  }

  private afterStartup(tickMs: number): void {
    const { readiness, liveness, role } = this.plan;
    this.started = true;
    this.ready = role !== 'init' && (!readiness || this.warm);
    if (readiness) this.watchReadiness(readiness, tickMs);
    if (liveness) {
      const course = this.follow(liveness, tickMs);
      this.probeTimers.at(Math.min(course.givesUpAtMs, course.givesUpAgainAtMs), () => this.giveUp(liveness));
    }
  }

  private watchReadiness(readiness: ProbePlan, tickMs: number): void {
    const course = this.follow(readiness, tickMs);
    const become = (ready: boolean) => (): void => {
      this.ready = ready;
      this.trouble = ready ? undefined : 'ReadinessProbeFailed';
      this.host.attemptChanged();
    };
    if (course.passesAtMs === Infinity) {
      // It is not merely booting once the app is up and the probe still fails.
      const upMs = this.plan.listensAtMs === Infinity ? course.givesUpAtMs : this.startedMs + this.plan.listensAtMs;
      this.probeTimers.at(Math.max(course.firstMs, upMs), become(false));
    } else if (course.passesAtMs <= this.host.cluster.clock.nowMs) {
      this.ready = true;
    } else if (!this.warm) {
      this.probeTimers.at(course.passesAtMs, become(true));
    }
    this.probeTimers.at(course.givesUpAgainAtMs, become(false));
  }

  /** Works a probe's course out, and records its failures as series of events. */
  private follow(plan: ProbePlan, tickMs: number): ProbeCourse {
    const { timing } = this.host.cluster;
    const course = this.warm
      ? courseOf({ ...plan, passesFromMs: 0 }, 0, 0, true)
      : courseOf(plan, this.startedMs, tickMs, timing.ideal);
    const { firstMs, periodMs, passesAtMs, relapsesAtMs } = course;
    const { originMs } = this;
    const answersAtMs = Math.min(passesAtMs, originMs + plan.answersFromMs);
    const upMs = Math.min(passesAtMs, passesAtMs === Infinity ? Infinity : originMs + plan.passesFromMs);
    const firstAnswerMs = firstMs + Math.max(0, Math.ceil((answersAtMs - firstMs) / periodMs)) * periodMs;
    if (firstMs < answersAtMs) this.fail(plan, plan.refusal(this.host.podIp), firstMs, answersAtMs);
    if (firstAnswerMs < upMs) this.fail(plan, plan.error, firstAnswerMs, upMs);
    if (relapsesAtMs !== Infinity) this.fail(plan, plan.error, relapsesAtMs, Infinity);
    return course;
  }

  private fail({ kind, probe, inconclusive }: ProbePlan, message: string, fromMs: number, beforeMs: number): void {
    const verdict = inconclusive ? 'errored and resulted in unknown state' : 'failed';
    const text = this.plan.event('Unhealthy', `${kind} probe ${verdict}: ${message}`, 'Warning');
    const series = this.host.cluster.events.repeat(
      this.host.pod,
      text,
      fromMs,
      probe.periodSeconds * 1000,
      beforeMs - 1,
    );
    (this.failures ??= []).push(series);
  }

  private giveUp(probe: ProbePlan): void {
    this.trouble = probe.kind === 'Startup' ? 'StartupProbeFailed' : 'LivenessProbeFailed';
    const { nowMs } = this.host.cluster.clock;
    for (const series of this.failures ?? []) {
      if (series.text.message.startsWith(probe.kind)) series.untilMs = Math.min(series.untilMs, nowMs);
    }
    this.host.probeGaveUp(probe);
  }
}
