import type { ResolvedCommandContext, StatementNode } from 'just-bash';
import { type Job, type JobTable, TERMINATED } from '../jobs';
import type { Program } from '../program';
import type { Scheduler } from '../scheduler';
import { LAST_JOB } from '../syntax/simulatedTime';

const MAX_JOBS = 100;

export interface JobControl {
  jobs: JobTable;
  scheduler: Scheduler;
  startJob(statement: StatementNode, context: ResolvedCommandContext): Job;
  /** An interactive shell says which job it has started. */
  announce?(text: string): void;
}

export function jobPrograms(control: JobControl): Record<string, Program> {
  const { jobs, scheduler } = control;
  const ended = (job: Job, signal: AbortSignal | undefined): Promise<number> =>
    scheduler.suspend(signal, (resume) => {
      job.whenEnded(() => resume(0));
      return () => undefined;
    });

  return {
    __job({ args: [statement = ''], context, err }) {
      if (jobs.running.length >= MAX_JOBS) {
        err(`bash: the playground's limit is ${MAX_JOBS} background jobs\n`);
        return 1;
      }
      const { number, pid } = jobs.add(control.startJob(JSON.parse(statement), context));
      context.env.set(LAST_JOB, String(pid));
      control.announce?.(`[${number}] ${pid}\n`);
      return 0;
    },

    async __wait({ args, context: { signal }, err }) {
      let exitCode = 0;
      if (args.length === 0) for (const { job } of jobs.running) await ended(job, signal);
      for (const id of args) {
        const job = jobs.find(id)?.job;
        if (job) await ended(job, signal);
        else err(`bash: wait: ${id}: no such job\n`);
        exitCode = job?.exitCode ?? 127;
      }
      return exitCode;
    },

    jobs({ args, out }) {
      for (const { number, pid, job } of jobs.running) {
        out(args.includes('-p') ? `${pid}\n` : `[${number}]  ${'Running'.padEnd(24)}${job.text}\n`);
      }
      return 0;
    },

    async kill({ args, context: { signal }, err }) {
      const ids = args.filter((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-s');
      if (ids.length === 0) err('kill: usage: kill [-SIGNAL] PID | %JOB ...\n');
      let exitCode = ids.length === 0 ? 2 : 0;
      for (const id of ids) {
        const job = jobs.find(id)?.job;
        if (!job || job.exitCode !== undefined) {
          err(`bash: kill: ${id}: no such job\n`);
          exitCode = 1;
        } else if (!args.includes('-0')) {
          job.stop(TERMINATED);
          await ended(job, signal);
        }
      }
      return exitCode;
    },
  };
}
