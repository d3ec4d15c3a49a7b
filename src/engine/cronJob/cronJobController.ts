import { ApiError } from '../../kube/errors';
import { parseSchedule } from '../../kube/schedule';
import type { CronJob, Job } from '../../kube/types';
import type { Cluster } from '../cluster';
import { timestamp } from '../core/clock';
import { type Entry, isEntryOf } from '../core/entry';
import { memo } from '../core/memo';
import { WorkQueue } from '../core/workQueue';
import { endOf } from '../job/jobController';
import { dependentsOf } from '../ownership';
import { writeStatus } from '../status';
import { nextRunFinder } from './nextRun';
import { createScheduledJob, SCHEDULED_AT } from './scheduledJob';

type CronEntry = Entry<CronJob>;

const scheduleOf = memo(({ schedule, timeZone }: CronJob['spec']) => nextRunFinder(parseSchedule(schedule), timeZone));

class Progress {
  /** The Jobs that it started and has not yet seen finish. */
  running: Entry<Job>[] = [];
  spec: CronJob['spec'] | undefined = undefined;
  lastScheduledMs: number | undefined = undefined;
  /** The latest scheduled time that has come and has no Job yet. */
  dueMs: number | undefined = undefined;
  nextMs = 0;
}

/** Starts a Job at each scheduled time, and keeps the last few. */
export class CronJobController {
  private readonly queue: WorkQueue<CronEntry>;
  private readonly progressOf = memo((_cronJob: Entry) => new Progress());
  private readonly record;

  constructor(private readonly cluster: Cluster) {
    this.record = cluster.events.from('cronjob-controller');
    this.queue = new WorkQueue(cluster, (cronJob) => this.sync(cronJob));
    this.queue.follow(cluster.store.table('CronJob'));
    cluster.store.table('Job').watch((job, before) => {
      if (!isEntryOf(job.owner, 'CronJob')) return;
      if (job.removed || endOf(job.object)) this.queue.add(job.owner);
      if (before || job.object.metadata.annotations?.[SCHEDULED_AT]) return;
      this.record(
        job.owner,
        'UnexpectedJob',
        `Saw a job that the controller did not create or forgot: ${job.name}`,
        'Warning',
      );
    });
  }

  private sync(cronJob: CronEntry): void {
    const { clock, decisions, warmingUp } = this.cluster;
    const { metadata, spec } = cronJob.object;
    if (warmingUp) return this.queue.addAt(cronJob, 0);
    const progress = this.progressOf(cronJob);
    const lastSuccessfulTime = this.collectFinished(cronJob, progress);

    if (spec.suspend || metadata.deletionTimestamp) {
      this.queue.cancelAlarm(cronJob);
      decisions.wait(cronJob, { rule: 'suspended' });
    } else {
      const newlyDue = this.advance(cronJob, progress);
      if (progress.dueMs !== undefined) this.start(cronJob, progress, progress.dueMs, newlyDue);
      // The story waits for the first run. After that they are routine.
      if (progress.nextMs !== Infinity)
        this.queue.addAt(cronJob, progress.nextMs, progress.lastScheduledMs !== undefined);
      decisions.wait(cronJob, {
        rule: 'awaitSchedule',
        schedule: spec.schedule,
        nextMs: Math.max(clock.nowMs, progress.nextMs),
      });
    }

    const active = progress.running.map(({ name, namespace, object }) => {
      return { apiVersion: 'batch/v1', kind: 'Job', name, namespace, uid: object.metadata.uid };
    });
    writeStatus(this.cluster.store, cronJob, {
      active: active.length > 0 ? active : undefined,
      lastScheduleTime: progress.lastScheduledMs === undefined ? undefined : timestamp(progress.lastScheduledMs),
      lastSuccessfulTime,
    });
  }

  /** Of several times that have passed, only the latest is run. Says whether a new one has come. */
  private advance({ object, createdAtMs }: CronEntry, progress: Progress): boolean {
    const after = scheduleOf(object.spec);
    if (progress.spec !== object.spec) {
      progress.spec = object.spec;
      progress.dueMs = undefined;
      progress.nextMs = after(progress.lastScheduledMs ?? Math.max(0, createdAtMs));
    }
    const { nowMs } = this.cluster.clock;
    const newlyDue = progress.nextMs <= nowMs;
    for (; progress.nextMs <= nowMs; progress.nextMs = after(progress.nextMs)) progress.dueMs = progress.nextMs;
    return newlyDue;
  }

  private start(cronJob: CronEntry, progress: Progress, dueMs: number, newlyDue: boolean): void {
    const { clock, decisions } = this.cluster;
    const { schedule, concurrencyPolicy, startingDeadlineSeconds = Infinity } = cronJob.object.spec;
    const [running] = progress.running;
    if (clock.nowMs - dueMs >= (startingDeadlineSeconds + 1) * 1000) {
      decisions.act(cronJob, { rule: 'missScheduledJob', startingDeadlineSeconds });
      progress.dueMs = undefined;
      return;
    }
    // The run stays due, and starts late when the one before it ends.
    if (running && concurrencyPolicy === 'Forbid') {
      if (!newlyDue) return;
      this.record(
        cronJob,
        'JobAlreadyActive',
        'Not starting job because prior execution is running and concurrency policy is Forbid',
      );
      return decisions.act(cronJob, { rule: 'skipScheduledJob', running: running.name });
    }
    if (running && concurrencyPolicy === 'Replace') {
      for (const job of progress.running.splice(0)) this.deleteJob(cronJob, job);
      decisions.act(cronJob, { rule: 'replaceScheduledJob', running: running.name });
    }

    const job = createScheduledJob(this.cluster, cronJob, dueMs);
    if (job instanceof ApiError)
      return this.record(cronJob, 'FailedCreate', `Error creating job: ${job.message}`, 'Warning');
    progress.running.push(job);
    progress.lastScheduledMs = dueMs;
    progress.dueMs = undefined;
    this.record(cronJob, 'SuccessfulCreate', `Created job ${job.name}`);
    decisions.act(cronJob, { rule: 'startScheduledJob', job: job.name, schedule });
  }

  /** Notes the Jobs that have ended and deletes those beyond the history limits. Returns when one last succeeded. */
  private collectFinished(cronJob: CronEntry, progress: Progress): string | undefined {
    const { spec, status } = cronJob.object;
    progress.running = progress.running.filter((job) => {
      const end = endOf(job.object);
      if (end) this.record(cronJob, 'SawCompletedJob', `Saw completed job: ${job.name}, condition: ${end.type}`);
      return !end && !job.removed;
    });
    const jobs = dependentsOf(cronJob, 'Job');
    const limits = { Complete: spec.successfulJobsHistoryLimit ?? 3, Failed: spec.failedJobsHistoryLimit ?? 1 };
    for (const [type, limit] of Object.entries(limits)) {
      const ended = jobs.filter(({ object }) => endOf(object)?.type === type && !object.metadata.deletionTimestamp);
      for (const job of ended.slice(0, Math.max(0, ended.length - limit))) this.deleteJob(cronJob, job);
    }
    const successes = [status.lastSuccessfulTime, ...jobs.map(({ object }) => object.status.completionTime)];
    return successes.reduce((latest, time) => ((time ?? '') > (latest ?? '') ? time : latest));
  }

  private deleteJob(cronJob: CronEntry, job: Entry<Job>): void {
    this.cluster.garbage.delete(job);
    this.record(cronJob, 'SuccessfulDelete', `Deleted job ${job.name}`);
  }
}
