import { isTrue } from '../../../engine/conditions';
import { parseTimestamp } from '../../../engine/core/clock';
import type { Job } from '../../../kube/types';
import { humanDuration, longDate } from '../age';
import { ageOf, selectorText, workloadCells } from '../cells';
import { events } from '../describe/events';
import { field, type Lines } from '../describe/lines';
import { controlledBy, identity, labelsAndAnnotations } from '../describe/metadata';
import { podTemplate } from '../describe/workload';
import type { KindPrinter } from '../kindPrinter';

export const jobPrinter: KindPrinter<Job> = {
  row(job, view) {
    const { completions, parallelism = 0 } = job.spec;
    const wanted = completions ?? (parallelism > 1 ? `1 of ${parallelism}` : 1);
    return {
      NAME: job.metadata.name,
      STATUS: jobStatus(job),
      COMPLETIONS: `${job.status.succeeded ?? 0}/${wanted}`,
      DURATION: duration(job, view.nowMs),
      AGE: ageOf(job, view),
      ...(view.wide && workloadCells(job.spec)),
    };
  },

  describe(job, view) {
    const { spec, status } = job;
    const { active = 0, ready, succeeded = 0, failed = 0 } = status;
    return [
      identity(job),
      field('Selector', selectorText(spec.selector)),
      labelsAndAnnotations(job),
      controlledBy(job),
      field('Parallelism', spec.parallelism),
      field('Completions', spec.completions ?? '<unset>'),
      field('Completion Mode', spec.completionMode),
      field('Suspend', spec.suspend),
      field('Backoff Limit', spec.backoffLimit),
      field('TTL Seconds After Finished', spec.ttlSecondsAfterFinished),
      field('Start Time', status.startTime && longDate(status.startTime)),
      field('Completed At', status.completionTime && longDate(status.completionTime)),
      field('Duration', status.completionTime && duration(job, view.nowMs)),
      activeDeadline(spec),
      field(
        'Pods Statuses',
        `${active} Active${ready === undefined ? '' : ` (${ready} Ready)`} / ${succeeded} Succeeded / ${failed} Failed`,
      ),
      spec.completionMode === 'Indexed' && field('Completed Indexes', status.completedIndexes || '<none>'),
      podTemplate(spec.template),
      events(job, view),
    ];
  },
};

export function activeDeadline({ activeDeadlineSeconds }: Job['spec']): Lines {
  return activeDeadlineSeconds !== undefined && field('Active Deadline Seconds', `${activeDeadlineSeconds}s`);
}

function jobStatus({ metadata, status }: Job): string {
  const holds = (type: string): boolean => isTrue(status.conditions, type);
  const outcome = ['Complete', 'Failed'].find(holds);
  if (outcome) return outcome;
  if (metadata.deletionTimestamp) return 'Terminating';
  return ['Suspended', 'FailureTarget', 'SuccessCriteriaMet'].find(holds) ?? 'Running';
}

/** A failed Job has no completion time, so its duration keeps growing. */
function duration({ status: { startTime, completionTime } }: Job, nowMs: number): string {
  if (!startTime) return '';
  return humanDuration((completionTime ? parseTimestamp(completionTime) : nowMs) - parseTimestamp(startTime));
}
