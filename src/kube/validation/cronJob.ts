import { parseSchedule } from '../schedule';
import type { CronJob } from '../types';
import { goValue } from './goValue';
import { validateJobSpec } from './jobs';
import type { Report } from './report';

/** A Job's name is this plus eleven characters, and has to fit in a label. */
const MAX_NAME_LENGTH = 52;

function checkSchedule(schedule: string): string[] {
  if (schedule.includes('TZ')) return ['cannot use TZ or CRON_TZ in schedule, use timeZone field instead'];
  try {
    parseSchedule(schedule);
    return [];
  } catch (error) {
    return [(error as Error).message];
  }
}

function isKnownZone(timeZone: string): boolean {
  try {
    // Intl also takes offsets and names in lower case, which the server does not.
    return /^[A-Z]/.test(timeZone) && Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

function checkTimeZone(zone: string): string[] {
  if (zone === '') return ['timeZone must be nil or non-empty string'];
  if (zone.toLowerCase() === 'local') {
    return ['timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones'];
  }
  return isKnownZone(zone) ? [] : [`unknown time zone ${zone}`];
}

export function validateCronJob({ metadata, spec }: CronJob, root: Report): void {
  const report = root.at('spec');
  report.at('schedule').requiredFormat(spec.schedule, checkSchedule);
  report.nonNegative(spec, 'startingDeadlineSeconds');
  report.at('timeZone').format(spec.timeZone, checkTimeZone);
  report.at('concurrencyPolicy').oneOf(spec.concurrencyPolicy, 'Allow', 'Forbid', 'Replace');

  const job = report.at('jobTemplate.spec');
  const { selector, manualSelector } = spec.jobTemplate.spec;
  validateJobSpec(spec.jobTemplate.spec, job);
  if (selector) job.at('selector').invalid(goValue(selector, 'LabelSelector'), '`selector` will be auto-generated');
  if (manualSelector) job.at('manualSelector').unsupported(true, ['nil', 'false']);

  report.nonNegative(spec, 'successfulJobsHistoryLimit', 'failedJobsHistoryLimit');
  if (metadata.name.length > MAX_NAME_LENGTH) {
    root.at('metadata.name').invalid(metadata.name, `must be no more than ${MAX_NAME_LENGTH} characters`);
  }
}
