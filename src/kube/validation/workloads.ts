import { canonicalJson } from '../canonicalJson';
import { checkLimit } from '../limits';
import { checkDnsLabel } from '../names';
import { matchesSelector } from '../selector';
import type {
  DaemonSet,
  Deployment,
  LabelSelector,
  PodTemplate,
  ReplicaSet,
  ReplicationController,
  StatefulSet,
} from '../types';
import { amountOf, validateAtMostAll, validateCounts } from './formats';
import { goValue } from './goValue';
import { validateSelector } from './metadata';
import { validateTemplate } from './pod';
import type { Report } from './report';
import { validateClaimSpec } from './resources';

interface Selecting {
  selector?: LabelSelector;
  template: PodTemplate;
}

/** A missing selector matches nothing. */
export function validateTemplateMatches({ selector, template }: Selecting, spec: Report): void {
  const labels = template.metadata?.labels;
  if (!selector || !matchesSelector(selector, labels)) {
    spec.at('template.metadata.labels').invalid(labels, '`selector` does not match template `labels`');
  }
}

export function validateSameSelector({ selector }: Selecting, previous: Selecting | undefined, spec: Report): void {
  if (previous) spec.at('selector').immutable(selector, previous.selector, () => goValue(selector, 'LabelSelector'));
}

function validateLastingTemplate(template: PodTemplate, kind: string, spec: Report, claimNames?: string[]): void {
  validateTemplate(template, spec.at('template'), claimNames);
  spec.at('template.spec.restartPolicy').oneOf(template.spec.restartPolicy, 'Always');
  if (template.spec.activeDeadlineSeconds !== undefined) {
    spec.at('template.spec.activeDeadlineSeconds').forbidden(`activeDeadlineSeconds in ${kind} is not Supported`);
  }
}

/** What the controllers of long-running Pods share. A Deployment's messages are those of a ReplicaSet. */
function validateSelecting(selecting: Selecting, kind: string, spec: Report, claimNames?: string[]): void {
  const { selector, template } = selecting;
  const field = spec.at('selector');
  if (!selector && kind !== 'DaemonSet') field.required();
  if (!validateSelector(selector, field))
    return field.invalid(goValue(selector, 'LabelSelector'), 'invalid label selector');
  if (selector && !selector.matchLabels && !selector.matchExpressions) {
    field.invalid({}, `empty selector is invalid for ${kind === 'ReplicaSet' ? 'deployment' : kind.toLowerCase()}`);
  }
  validateTemplateMatches(selecting, spec);
  validateLastingTemplate(template, kind, spec, claimNames);
}

function validateReplicas(spec: { replicas: number }, report: Report): void {
  checkLimit('replicas', spec.replicas);
  report.nonNegative(spec, 'replicas');
}

function validateStrategy(strategy: Deployment['spec']['strategy'], report: Report): void {
  const { type, rollingUpdate } = strategy;
  const bounds = report.at('rollingUpdate');
  if (type === 'Recreate') {
    if (rollingUpdate) bounds.forbidden("may not be specified when strategy `type` is 'Recreate'");
  } else if (type !== 'RollingUpdate') {
    report.unsupported(goValue(strategy, 'DeploymentStrategy'), ['Recreate', 'RollingUpdate']);
  } else if (rollingUpdate) {
    const { maxSurge, maxUnavailable } = rollingUpdate;
    validateCounts(rollingUpdate, bounds, 'maxUnavailable', 'maxSurge');
    const isZero = (value: string | number | undefined): boolean => /^0+%?$/.test(String(value)) && value !== '0';
    if (isZero(maxSurge) && isZero(maxUnavailable)) {
      bounds.at('maxUnavailable').invalid(maxUnavailable, 'may not be 0 when `maxSurge` is 0');
    }
    validateAtMostAll(maxUnavailable, bounds.at('maxUnavailable'));
  }
}

export function validateDeployment({ spec }: Deployment, root: Report, previous?: Deployment): void {
  const report = root.at('spec');
  validateReplicas(spec, report);
  validateSelecting(spec, 'ReplicaSet', report);
  validateStrategy(spec.strategy, report.at('strategy'));
  report.nonNegative(spec, 'minReadySeconds', 'revisionHistoryLimit', 'progressDeadlineSeconds');
  if (spec.progressDeadlineSeconds <= (spec.minReadySeconds ?? 0)) {
    report.at('progressDeadlineSeconds').invalid(spec.progressDeadlineSeconds, 'must be greater than minReadySeconds');
  }
  validateSameSelector(spec, previous?.spec, report);
}

export function validateReplicaSet({ spec }: ReplicaSet, root: Report, previous?: ReplicaSet): void {
  const report = root.at('spec');
  validateReplicas(spec, report);
  report.nonNegative(spec, 'minReadySeconds');
  validateSelecting(spec, 'ReplicaSet', report);
  validateSameSelector(spec, previous?.spec, report);
}

export function validateReplicationController({ spec }: ReplicationController, root: Report): void {
  const report = root.at('spec');
  report.nonNegative(spec, 'minReadySeconds');
  if (!spec.selector) report.at('selector').required();
  validateReplicas(spec, report);
  if (!spec.template) return report.at('template').required();
  validateTemplateMatches({ selector: { matchLabels: spec.selector }, template: spec.template }, report);
  validateLastingTemplate(spec.template, 'ReplicationController', report);
}

export function validateDaemonSet({ spec }: DaemonSet, root: Report, previous?: DaemonSet): void {
  const report = root.at('spec');
  validateSameSelector(spec, previous?.spec, report);
  validateSelecting(spec, 'DaemonSet', report);
  report.nonNegative(spec, 'minReadySeconds');

  const { type, rollingUpdate = {} } = spec.updateStrategy;
  if (type === 'RollingUpdate') {
    const { maxSurge, maxUnavailable } = rollingUpdate;
    const bounds = report.at('updateStrategy.rollingUpdate');
    validateCounts(rollingUpdate, bounds, 'maxUnavailable', 'maxSurge');
    validateAtMostAll(maxUnavailable, bounds.at('maxUnavailable'));
    validateAtMostAll(maxSurge, bounds.at('maxSurge'));
    const [surges, stops] = [amountOf(maxSurge) !== 0, amountOf(maxUnavailable) !== 0];
    if (surges && stops) bounds.at('maxSurge').invalid(maxSurge, 'may not be set when maxUnavailable is non-zero');
    if (!surges && !stops) bounds.at('maxUnavailable').required('cannot be 0 when maxSurge is 0');
  } else if (type !== 'OnDelete') {
    const shown = goValue(spec.updateStrategy, 'DaemonSetUpdateStrategy');
    report.at('updateStrategy').unsupported(shown, ['RollingUpdate', 'OnDelete']);
  }
  report.nonNegative(spec, 'revisionHistoryLimit');
}

function validateOrderedStrategy(strategy: StatefulSet['spec']['updateStrategy'], report: Report): void {
  const { type, rollingUpdate } = strategy;
  if (type === 'RollingUpdate') {
    report.at('rollingUpdate').nonNegative(rollingUpdate, 'partition');
  } else if (type !== 'OnDelete') {
    report.invalid(goValue(strategy, 'StatefulSetUpdateStrategy'), "must be 'RollingUpdate' or 'OnDelete'");
  } else if (rollingUpdate) {
    const shown = goValue(rollingUpdate, 'RollingUpdateStatefulSetStrategy');
    report.at('rollingUpdate').invalid(shown, "only allowed for updateStrategy 'RollingUpdate'");
  }
}

function fixedPartOf({ spec }: StatefulSet): string {
  return canonicalJson([spec.selector, spec.serviceName, spec.podManagementPolicy, spec.volumeClaimTemplates]);
}

export function validateStatefulSet(statefulSet: StatefulSet, root: Report, previous?: StatefulSet): void {
  const { spec } = statefulSet;
  const report = root.at('spec');
  if (spec.podManagementPolicy !== 'OrderedReady' && spec.podManagementPolicy !== 'Parallel') {
    report.at('podManagementPolicy').invalid(spec.podManagementPolicy, "must be 'OrderedReady' or 'Parallel'");
  }
  validateOrderedStrategy(spec.updateStrategy, report.at('updateStrategy'));
  for (const field of ['whenDeleted', 'whenScaled'] as const) {
    const policy = spec.persistentVolumeClaimRetentionPolicy?.[field];
    report.at(`persistentVolumeClaimRetentionPolicy.${field}`).oneOf(policy, 'Retain', 'Delete');
  }
  report
    .at('volumeClaimTemplates')
    .each(spec.volumeClaimTemplates, (claim, item) => validateClaimSpec(claim.spec, item.at('spec')));
  validateReplicas(spec, report);
  report.nonNegative(spec, 'minReadySeconds');
  report.at('ordinals').nonNegative(spec.ordinals, 'start');
  report.at('serviceName').format(spec.serviceName || undefined, checkDnsLabel);
  validateSelecting(
    spec,
    'StatefulSet',
    report,
    spec.volumeClaimTemplates?.map(({ metadata }) => metadata.name),
  );

  if (previous && fixedPartOf(statefulSet) !== fixedPartOf(previous)) {
    report.forbidden(
      "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', " +
        "'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
    );
  }
}
