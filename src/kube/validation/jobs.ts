import { checkLimit } from '../limits';
import { sortedEntries } from '../order';
import { matchesSelector } from '../selector';
import type { Job, JobSpec } from '../types';
import { goValue } from './goValue';
import { validateSelector } from './metadata';
import { validateTemplate } from './pod';
import { type Report, Shown } from './report';
import { validateSameSelector, validateTemplateMatches } from './workloads';

type FailureRule = NonNullable<JobSpec['podFailurePolicy']>['rules'][number];

const NEEDS_INDEXES = 'requires indexed completion mode';

function validateExitCodes({ onExitCodes }: FailureRule, { template }: JobSpec, report: Report): void {
  if (!onExitCodes) return;
  const { containerName, operator, values } = onExitCodes;
  report.at('operator').oneOf(operator, 'In', 'NotIn');
  const containers = [...template.spec.containers, ...(template.spec.initContainers ?? [])];
  if (containerName && !containers.some(({ name }) => name === containerName)) {
    const detail = 'must be one of the container or initContainer names in the pod template';
    report.at('containerName').invalid(containerName, detail);
  }
  if (!values) return report.at('values').invalid(null, 'at least one value is required');
  const seen = new Set<number>();
  report.at('values').each(values, (code, item) => {
    if (code === 0 && operator === 'In') item.invalid(0, 'must not be 0 for the In operator');
    item.unique(code, seen);
  });
  if (values.some((code, index) => code < (values[index - 1] ?? code)))
    report.at('values').invalid(values, 'must be ordered');
}

function validateFailureRule(rule: FailureRule, spec: JobSpec, report: Report): void {
  if (rule.action === 'FailIndex' && spec.backoffLimitPerIndex === undefined) {
    report.at('action').invalid(rule.action, 'requires the backoffLimitPerIndex to be set');
  }
  report.at('action').oneOf(rule.action, 'Count', 'FailIndex', 'FailJob', 'Ignore');
  validateExitCodes(rule, spec, report.at('onExitCodes'));
  if (rule.onExitCodes && rule.onPodConditions) {
    report.add('Invalid value', 'specifying both OnExitCodes and OnPodConditions is not supported');
  } else if (!rule.onExitCodes && !rule.onPodConditions) {
    report.add('Invalid value', 'specifying one of OnExitCodes and OnPodConditions is required');
  }
}

function validateIndexing(spec: JobSpec, report: Report): void {
  const { completionMode, completions, backoffLimitPerIndex, maxFailedIndexes } = spec;
  if (maxFailedIndexes !== undefined && backoffLimitPerIndex === undefined) {
    report.at('backoffLimitPerIndex').required('when maxFailedIndexes is specified');
  }
  report.at('completionMode').oneOf(completionMode, 'NonIndexed', 'Indexed');
  if (completionMode !== 'Indexed') {
    for (const field of ['backoffLimitPerIndex', 'maxFailedIndexes'] as const) {
      if (spec[field] !== undefined) report.at(field).invalid(spec[field], NEEDS_INDEXES);
    }
  } else if (completions === undefined) {
    report.at('completions').required('when completion mode is Indexed');
  } else if ((maxFailedIndexes ?? -Infinity) > completions) {
    report.at('maxFailedIndexes').invalid(maxFailedIndexes, 'must be less than or equal to completions');
  }
}

/** Of a Job, or of a CronJob's template for one. */
export function validateJobSpec(spec: JobSpec, report: Report): void {
  checkLimit('replicas', Math.min(spec.parallelism ?? 1, spec.completions ?? Infinity));
  report.nonNegative(spec, 'parallelism', 'completions', 'activeDeadlineSeconds', 'backoffLimit');
  report.nonNegative(spec, 'ttlSecondsAfterFinished', 'backoffLimitPerIndex', 'maxFailedIndexes');
  validateIndexing(spec, report);
  const { podFailurePolicy, successPolicy, template } = spec;
  report
    .at('podFailurePolicy.rules')
    .each(podFailurePolicy?.rules, (rule, item) => validateFailureRule(rule, spec, item));
  if (successPolicy && spec.completionMode !== 'Indexed') {
    report.at('successPolicy').invalid(goValue(successPolicy, 'SuccessPolicy'), NEEDS_INDEXES);
  }
  report
    .at('podReplacementPolicy')
    .oneOf(spec.podReplacementPolicy, 'Failed', ...(podFailurePolicy ? [] : ['TerminatingOrFailed']));
  validateTemplate(template, report.at('template'));

  const { restartPolicy } = template.spec;
  const field = report.at('template.spec.restartPolicy');
  if (restartPolicy === 'Always') field.required('valid values: "OnFailure", "Never"');
  else if (restartPolicy === 'OnFailure' && podFailurePolicy) {
    field.invalid(restartPolicy, 'only "Never" is supported when podFailurePolicy is specified');
  } else field.oneOf(restartPolicy, 'OnFailure', 'Never');
}

/** The server labels a Job's Pods with its uid and name, and selects them by the uid. */
function validateGeneratedSelector({ metadata: { uid = '', name }, spec }: Job, report: Report): void {
  const labels = spec.template.metadata?.labels;
  const expected = {
    'controller-uid': uid,
    'job-name': name,
    'batch.kubernetes.io/controller-uid': uid,
    'batch.kubernetes.io/job-name': name,
  };
  for (const [key, value] of Object.entries(expected)) {
    if (labels?.[key] !== value) report.at('template.metadata.labels').key(key).invalid(labels, `must be '${value}'`);
  }
  if (spec.selector && !matchesSelector(spec.selector, expected)) {
    report.at('selector').invalid(goValue(spec.selector, 'LabelSelector'), '`selector` not auto-generated');
  }
}

function showTemplate({ metadata, spec }: JobSpec['template']): Shown {
  const { name, labels, annotations } = metadata ?? {};
  const sorted = (map?: Record<string, unknown>): object | undefined => map && Object.fromEntries(sortedEntries(map));
  const head = JSON.stringify({ name, labels: sorted(labels), annotations: sorted(annotations), Spec: 0 });
  return new Shown(`${head.slice(0, -2)}${goValue(spec, 'PodSpec').text}}`);
}

function validateJobUpdate(spec: JobSpec, old: JobSpec, report: Report): void {
  if (spec.completionMode !== 'Indexed') {
    report.at('completions').immutable(spec.completions, old.completions);
  } else if (spec.completions !== old.completions && spec.completions !== spec.parallelism) {
    report.at('completions').invalid(spec.completions, 'can only be modified in tandem with spec.parallelism');
  }
  validateSameSelector(spec, old, report);

  // Where a suspended Job's Pods will run may still be changed.
  const { affinity, nodeSelector, tolerations, schedulingGates } = spec.template.spec;
  const placed = {
    metadata: spec.template.metadata,
    spec: { ...old.template.spec, affinity, nodeSelector, tolerations, schedulingGates },
  };
  const allowed = old.suspend ? placed : old.template;
  report.at('template').immutable(spec.template, allowed, () => showTemplate(spec.template));
  for (const field of [
    'completionMode',
    'podFailurePolicy',
    'backoffLimitPerIndex',
    'managedBy',
    'successPolicy',
  ] as const) {
    report.at(field).immutable(spec[field], old[field]);
  }
}

/** A Job that has no uid yet has not been given its selector either, and is not faulted for that. */
export function validateJob(job: Job, root: Report, previous?: Job): void {
  const { spec } = job;
  const report = root.at('spec');
  if (!spec.manualSelector && job.metadata.uid && !previous) validateGeneratedSelector(job, report);
  validateJobSpec(spec, report);
  if (spec.manualSelector || job.metadata.uid) {
    if (!spec.selector) report.at('selector').required();
    if (validateSelector(spec.selector, report.at('selector'))) validateTemplateMatches(spec, report);
  }
  if (previous) validateJobUpdate(spec, previous.spec, report);
}
