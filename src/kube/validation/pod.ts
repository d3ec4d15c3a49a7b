import { canonicalJson, sameJson } from '../canonicalJson';
import { checkLimit } from '../limits';
import { checkDnsLabel, checkQualifiedName, checkSubdomain } from '../names';
import type { Container, Labels, Pod, PodSpec, PodTemplate, Toleration } from '../types';
import { MAX_INT32, validateContainers } from './containers';
import { goDiff } from './goValue';
import { validateAnnotations, validateLabels } from './metadata';
import type { Report } from './report';
import { validateAffinity, validateSpread, validateToleration } from './scheduling';
import { validateVolumes } from './volumes';

const CONTAINER_LISTS = ['containers', 'initContainers'] as const;
const DELETION_COST = 'controller.kubernetes.io/pod-deletion-cost';
const UPDATE_RULE =
  'pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,' +
  '`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),' +
  '`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)';

function validatePodSpec(spec: PodSpec, report: Report, claimNames: string[] = []): void {
  checkLimit('containers', spec.containers.length + (spec.initContainers?.length ?? 0));
  const volumes = validateVolumes(spec.volumes, report.at('volumes'));
  for (const name of claimNames) volumes.add(name);
  validateContainers(spec, volumes, report);
  report.at('restartPolicy').oneOf(spec.restartPolicy, 'Always', 'OnFailure', 'Never');
  report.at('dnsPolicy').oneOf(spec.dnsPolicy, 'ClusterFirstWithHostNet', 'ClusterFirst', 'Default', 'None');
  validateLabels(spec.nodeSelector, report.at('nodeSelector'));
  for (const field of ['fsGroup', 'runAsUser', 'runAsGroup'] as const) {
    report.at(`securityContext.${field}`).between(spec.securityContext?.[field], 0, MAX_INT32);
  }
  validateAffinity(spec.affinity, report.at('affinity'));
  if (spec.dnsPolicy === 'None' && !spec.dnsConfig) {
    report.at('dnsConfig').required('must provide `dnsConfig` when `dnsPolicy` is None');
  }
  report.at('readinessGates').each(spec.readinessGates, ({ conditionType }, item) => {
    item.at('conditionType').format(conditionType, checkQualifiedName);
  });
  const gates = new Set<string>();
  report.at('schedulingGates').each(spec.schedulingGates, ({ name }, item) => {
    item.format(name, checkQualifiedName);
    item.unique(name, gates);
  });
  validateSpread(spec.topologySpreadConstraints, report.at('topologySpreadConstraints'));
  report.at('serviceAccountName').format(spec.serviceAccountName, checkSubdomain);
  report.at('nodeName').format(spec.nodeName, checkSubdomain);
  report.at('activeDeadlineSeconds').between(spec.activeDeadlineSeconds, 1, MAX_INT32);
  report.at('hostname').format(spec.hostname, checkDnsLabel);
  report.at('subdomain').format(spec.subdomain, checkDnsLabel);
  report.at('tolerations').each(spec.tolerations, validateToleration);
  report.at('priorityClassName').format(spec.priorityClassName, checkSubdomain);
}

function validateDeletionCost(annotations: Labels | undefined, report: Report): void {
  const cost = annotations?.[DELETION_COST];
  if (cost === undefined || (/^(0|-\d+|[1-9]\d*)$/.test(cost) && (Number(cost) | 0) === Number(cost))) return;
  report.invalid(cost, 'must be a 32bit integer');
}

/** `claimNames` are the volumes that a StatefulSet will add to each Pod. */
export function validateTemplate({ metadata, spec }: PodTemplate, report: Report, claimNames?: string[]): void {
  // The server leaves `metadata` out of these two paths.
  validateLabels(metadata?.labels, report.at('labels'));
  validateAnnotations(metadata?.annotations, report.at('annotations'));
  validateDeletionCost(metadata?.annotations, report.at(`annotations[${DELETION_COST}]`));
  validatePodSpec(spec, report.at('spec'), claimNames);
  if (spec.ephemeralContainers) {
    report.at('spec.ephemeralContainers').forbidden('ephemeral containers not allowed in pod template');
  }
}

function validatePodUpdate(spec: PodSpec, old: PodSpec, report: Report): void {
  const resized = CONTAINER_LISTS.find((list) => spec[list]?.length !== old[list]?.length);
  if (resized) return report.at(resized).forbidden('pod updates may not add or remove containers');

  if ((spec.activeDeadlineSeconds ?? Infinity) > (old.activeDeadlineSeconds ?? Infinity)) {
    const detail = spec.activeDeadlineSeconds
      ? 'must be less than or equal to previous value'
      : 'must not update from a positive integer to nil value';
    report.at('activeDeadlineSeconds').invalid(spec.activeDeadlineSeconds, detail);
  }
  const identify = (toleration: Toleration): string => canonicalJson({ ...toleration, tolerationSeconds: undefined });
  const tolerations = new Set(spec.tolerations?.map(identify));
  if (old.tolerations?.some((toleration) => !tolerations.has(identify(toleration)))) {
    report.at('tolerations').forbidden('existing toleration can not be modified except its tolerationSeconds');
  }

  // With the allowed changes undone, nothing may differ.
  const withOldImages = (containers: Container[], previous: Container[] = []): Container[] =>
    containers.map((container, index) => ({ ...container, image: previous[index]?.image ?? '' }));
  const undone = {
    ...spec,
    containers: withOldImages(spec.containers, old.containers),
    initContainers: spec.initContainers && withOldImages(spec.initContainers, old.initContainers),
    activeDeadlineSeconds: old.activeDeadlineSeconds,
    tolerations: old.tolerations,
    schedulingGates: old.schedulingGates,
  };
  if (!sameJson(undone, old)) report.forbidden(`${UPDATE_RULE}\n${goDiff(old, undone, 'PodSpec')}`);
}

export function validatePod({ metadata, spec }: Pod, root: Report, previous?: Pod): void {
  validateDeletionCost(metadata.annotations, root.at(`metadata.annotations[${DELETION_COST}]`));
  // It passed when it was stored, and most updates are to labels.
  if (previous && sameJson(spec, previous.spec)) return;
  const report = root.at('spec');
  validatePodSpec(spec, report);
  for (const list of CONTAINER_LISTS) {
    report.at(list).each(spec[list], ({ image }, item) => {
      if (image && image !== image.trim())
        item.at('image').invalid(image, 'must not have leading or trailing whitespace');
    });
  }
  if (previous) validatePodUpdate(spec, previous.spec, report);
}
