import type { Condition, Job } from '../../kube/types';
import type { Cluster } from '../cluster';
import { findCondition, isTrue, withCondition } from '../conditions';
import { timestamp } from '../core/clock';
import { type Entry, isEntryOf } from '../core/entry';
import { memo } from '../core/memo';
import { WorkQueue } from '../core/workQueue';
import type { Wait } from '../decisions';
import { removePod } from '../pods/podControl';
import type { PodEntry } from '../pods/podEntry';
import { omitZero, writeStatus } from '../status';
import { asStoredMs } from '../timing';
import { describeIndexes, metSuccessRule } from './indexes';
import { addJobPods } from './jobPods';
import { backOffSeconds, type JobVerdict, JobTally, LONGEST_BACK_OFF_SECONDS } from './jobTally';

type JobEntry = Entry<Job>;

const SUCCESS = { reason: 'CompletionsReached', message: 'Reached expected number of succeeded pods' };
const TOO_MANY_FAILURES = { reason: 'BackoffLimitExceeded', message: 'Job has reached the specified backoff limit' };
const TOO_LATE = { reason: 'DeadlineExceeded', message: 'Job was active longer than specified deadline' };
const FAILED_INDEXES = { reason: 'FailedIndexes', message: 'Job has failed indexes' };
const TOO_MANY_INDEXES = {
  reason: 'MaxFailedIndexesExceeded',
  message: 'Job has exceeded the specified maximal number of failed indexes',
};
const NOTHING_UNCOUNTED = {};
/** The controller makes at most this many Pods in one pass. */
const MOST_AT_ONCE = 500;

/** `Complete` or `Failed`, once a Job is over. */
export function endOf({ status }: Job): Condition | undefined {
  return status.conditions?.find(({ type }) => type === 'Complete' || type === 'Failed');
}

function successOf({ spec }: Job, { active, succeeded, completedIndexes }: JobTally): JobVerdict | undefined {
  const rule = metSuccessRule(spec, completedIndexes);
  if (rule >= 0) return { reason: 'SuccessPolicy', message: `Matched rules at index ${rule}` };
  return active.size === 0 && succeeded >= (spec.completions ?? 1) ? SUCCESS : undefined;
}

/** Runs Pods until enough have succeeded, or too many have failed. */
export class JobController {
  private readonly queue: WorkQueue<JobEntry>;
  private readonly tallyOf = memo((_job: Entry) => new JobTally());
  private readonly record;

  constructor(private readonly cluster: Cluster) {
    this.record = cluster.events.from('job-controller');
    this.queue = new WorkQueue(cluster, (job) => this.sync(job));
    this.queue.follow(cluster.store.table('Job'));
    cluster.podClaims.register('Job', this.queue.add);
    cluster.store.table('Pod').watch((pod) => this.note(pod.owner, pod, !pod.removed));
    cluster.pods.onStanding((pod, before, after) => {
      if (after && before?.owner !== after.owner) this.note(before?.owner, pod, false);
    });
  }

  private note(job: Entry | undefined, pod: PodEntry, belongs: boolean): void {
    if (!isEntryOf(job, 'Job') || job.removed) return;
    const { clock, timing } = this.cluster;
    this.tallyOf(job).note(pod, belongs, job.object.spec, clock.nowMs);
    this.queue.addAt(job, clock.nowMs + timing.jobBatchMs, false);
  }

  private sync(job: JobEntry): void {
    const { cluster } = this;
    const { nowMs } = cluster.clock;
    const { metadata, spec, status } = job.object;
    if (cluster.warmingUp) return this.queue.addAt(job, 0);
    const tally = this.tallyOf(job);
    if (tally.finishedMs !== undefined) return this.expire(job, tally.finishedMs);
    if (metadata.deletionTimestamp) return;
    if (spec.selector) cluster.podClaims.claim(job, spec.selector);

    let { conditions } = status;
    const set = (type: string, met: boolean, { reason, message }: Partial<JobVerdict>): void => {
      const now = timestamp(nowMs);
      conditions = withCondition(
        conditions,
        { type, status: met ? 'True' : 'False', reason, message, lastProbeTime: now },
        now,
      );
    };
    if (Boolean(spec.suspend) !== isTrue(conditions, 'Suspended')) {
      const [reason, message] = spec.suspend ? ['Suspended', 'Job suspended'] : ['Resumed', 'Job resumed'];
      set('Suspended', Boolean(spec.suspend), { reason: `Job${reason}`, message });
      this.record(job, reason, message);
      if (!spec.suspend) tally.startedMs = nowMs;
    }
    if (!spec.suspend) tally.startedMs ??= nowMs;

    const failure = isTrue(conditions, 'SuccessCriteriaMet')
      ? undefined
      : (findCondition(conditions, 'FailureTarget') ?? this.failureOf(job, tally));
    const success = successOf(job.object, tally);
    let wait: Wait | undefined;
    if (failure) {
      set('FailureTarget', true, failure);
      for (const pod of tally.active) removePod(cluster, job, pod);
    } else if (success) {
      set('SuccessCriteriaMet', true, success);
      this.dismiss(job, tally, [...tally.active]);
    } else {
      wait = this.manage(job, tally);
    }

    // A Job is over only when none of its Pods is still running.
    if (!wait && tally.terminating.size === 0) {
      const { reason = '', message = '' } = failure ?? success ?? SUCCESS;
      const { succeeded: successes, failed } = tally;
      set(failure ? 'Failed' : 'Complete', true, { reason, message });
      if (failure) this.record(job, reason, message, 'Warning');
      else this.record(job, 'Completed', 'Job completed');
      wait = failure
        ? { rule: 'jobFailed', reason, message, failed }
        : { rule: 'jobSucceeded', succeeded: successes, failed };
      tally.finishedMs = nowMs;
      this.queue.cancelAlarm(job);
    }
    this.writeStatus(job, tally, conditions);
    if (wait) cluster.decisions.wait(job, wait);
    if (tally.finishedMs !== undefined) this.expire(job, tally.finishedMs);
  }

  private failureOf(job: JobEntry, tally: JobTally): JobVerdict | undefined {
    const {
      backoffLimit = 6,
      activeDeadlineSeconds,
      completions = Infinity,
      maxFailedIndexes = Infinity,
      suspend,
      template,
    } = job.object.spec;
    if (tally.fatal) return tally.fatal;
    const restarts = template.spec.restartPolicy === 'OnFailure' ? tally.restarts() : 0;
    if (tally.failed > backoffLimit || restarts >= Math.max(1, backoffLimit)) return TOO_MANY_FAILURES;
    const givenUp = tally.failedIndexes.size;
    if (givenUp > maxFailedIndexes) return TOO_MANY_INDEXES;
    if (givenUp > 0 && givenUp + tally.succeeded >= completions) return FAILED_INDEXES;
    if (activeDeadlineSeconds === undefined || tally.startedMs === undefined || suspend) return undefined;
    const deadlineMs = tally.startedMs + activeDeadlineSeconds * 1000;
    if (this.cluster.clock.nowMs >= deadlineMs) return TOO_LATE;
    this.queue.addAt(job, deadlineMs, false);
    return undefined;
  }

  /** Brings the number of Pods at work to what is wanted. */
  private manage(job: JobEntry, tally: JobTally): Wait {
    const { cluster } = this;
    const { parallelism = 1, completions, suspend, backoffLimit = 6, podReplacementPolicy } = job.object.spec;
    const { active, succeeded, failed } = tally;
    // Without `completions`, the first success means that the work is done, and the rest only finish theirs.
    const left =
      completions === undefined
        ? succeeded > 0
          ? active.size
          : parallelism
        : completions - succeeded - tally.failedIndexes.size;
    const wanted = suspend ? 0 : Math.max(0, Math.min(parallelism, left));
    const missing = wanted - active.size - (podReplacementPolicy === 'Failed' ? tally.terminating.size : 0);

    if (active.size > wanted) {
      const surplus = [...active].slice(wanted);
      this.dismiss(job, tally, surplus);
      cluster.decisions.act(job, { rule: 'stopJobPods', count: surplus.length, parallelism: wanted });
    } else if (missing > 0) {
      const seconds = backOffSeconds(tally.failuresInARow);
      const retriesAtMs = asStoredMs(cluster.timing, tally.lastFailureMs) + seconds * 1000;
      if (tally.failuresInARow > 0 && cluster.clock.nowMs < retriesAtMs) {
        this.queue.addAt(job, retriesAtMs, false);
        return { rule: 'jobBackingOff', seconds, failed, backoffLimit };
      }
      const before = active.size;
      const refusal = addJobPods(cluster, job, tally, Math.min(missing, MOST_AT_ONCE), (atMs) =>
        this.queue.addAt(job, atMs, false),
      );
      const count = active.size - before;
      if (count > 0) cluster.decisions.act(job, { rule: 'startJobPods', count, parallelism, succeeded, failed });
      if (refusal) {
        this.queue.retryWhile(job, true);
        return { rule: 'podsRefused', missing: missing - count, message: refusal.message };
      }
    }
    return suspend
      ? { rule: 'suspended' }
      : { rule: 'jobRunning', active: active.size, succeeded, completions: completions ?? 1 };
  }

  private dismiss(job: JobEntry, tally: JobTally, pods: PodEntry[]): void {
    for (const pod of pods) {
      tally.excused.add(pod);
      removePod(this.cluster, job, pod);
    }
  }

  private writeStatus(job: JobEntry, tally: JobTally, conditions: Condition[] | undefined): void {
    const { spec, status } = job.object;
    const { active, startedMs, finishedMs } = tally;
    let ready = 0;
    for (const pod of active) if (pod.readySinceMs !== Infinity) ready++;
    writeStatus(this.cluster.store, job, {
      conditions,
      startTime: startedMs === undefined ? undefined : timestamp(startedMs),
      completionTime: finishedMs !== undefined && isTrue(conditions, 'Complete') ? timestamp(finishedMs) : undefined,
      active: omitZero(active.size),
      ready,
      terminating: tally.terminating.size,
      succeeded: omitZero(tally.succeeded),
      failed: omitZero(tally.failed),
      completedIndexes:
        tally.succeeded === (status.succeeded ?? 0)
          ? status.completedIndexes
          : describeIndexes(tally.completedIndexes) || undefined,
      failedIndexes: spec.backoffLimitPerIndex === undefined ? undefined : describeIndexes(tally.failedIndexes),
      uncountedTerminatedPods: NOTHING_UNCOUNTED,
    });
  }

  /** `ttlSecondsAfterFinished` deletes a finished Job, with its Pods and their logs. */
  private expire(job: JobEntry, finishedMs: number): void {
    const { ttlSecondsAfterFinished: seconds } = job.object.spec;
    if (seconds === undefined) return;
    if (this.cluster.clock.nowMs >= finishedMs + seconds * 1000) this.cluster.garbage.delete(job, 'foreground');
    else
      this.queue.addAt(job, finishedMs + seconds * 1000, seconds > LONGEST_BACK_OFF_SECONDS || job.owner !== undefined);
  }
}
