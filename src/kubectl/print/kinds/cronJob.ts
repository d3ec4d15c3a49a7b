import type { CronJob } from '../../../kube/types';
import { age, longDate } from '../age';
import { ageOf, selectorText, titleCase, workloadCells } from '../cells';
import { events } from '../describe/events';
import { field } from '../describe/lines';
import { identity, labelsAndAnnotations } from '../describe/metadata';
import { podTemplate } from '../describe/workload';
import type { KindPrinter } from '../kindPrinter';
import { activeDeadline } from './job';

export const cronJobPrinter: KindPrinter<CronJob> = {
  row(cronJob, view) {
    const { metadata, spec, status } = cronJob;
    return {
      NAME: metadata.name,
      SCHEDULE: spec.schedule,
      TIMEZONE: spec.timeZone ?? '<none>',
      SUSPEND: titleCase(spec.suspend),
      ACTIVE: status.active?.length ?? 0,
      'LAST SCHEDULE': status.lastScheduleTime ? age(status.lastScheduleTime, view.nowMs) : '<none>',
      AGE: ageOf(cronJob, view),
      ...(view.wide && workloadCells(spec.jobTemplate.spec)),
    };
  },

  describe(cronJob, view) {
    const { spec, status } = cronJob;
    const job = spec.jobTemplate.spec;
    return [
      identity(cronJob),
      labelsAndAnnotations(cronJob),
      field('Schedule', spec.schedule),
      field('Concurrency Policy', spec.concurrencyPolicy),
      field('Suspend', titleCase(spec.suspend)),
      field('Successful Job History Limit', spec.successfulJobsHistoryLimit),
      field('Failed Job History Limit', spec.failedJobsHistoryLimit),
      field(
        'Starting Deadline Seconds',
        spec.startingDeadlineSeconds === undefined ? '<unset>' : `${spec.startingDeadlineSeconds}s`,
      ),
      field('Selector', job.selector ? selectorText(job.selector) : '<unset>'),
      field('Parallelism', job.parallelism ?? '<unset>'),
      field('Completions', job.completions ?? '<unset>'),
      activeDeadline(job),
      podTemplate(job.template),
      field('Last Schedule Time', status.lastScheduleTime ? longDate(status.lastScheduleTime) : '<unset>'),
      field('Active Jobs', status.active?.map(({ name }) => name).join(', ') || '<none>'),
      events(cronJob, view),
    ];
  },
};
