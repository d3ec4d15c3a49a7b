import { dequal } from 'dequal/lite';
import { checkQualifiedName, checkSubdomain } from '../names';
import { parseQuantity } from '../quantity';
import type { Container, LimitRange, PersistentVolumeClaim, ResourceList, ResourceQuota } from '../types';
import { validateAmount } from './formats';
import { goDiff } from './goValue';
import type { Report } from './report';

const FOR_CONTAINERS = /^(cpu|memory|ephemeral-storage|hugepages-.+)$/;
const COUNTED =
  /^(pods|services(\.nodeports|\.loadbalancers)?|replicationcontrollers|resourcequotas|secrets|configmaps|persistentvolumeclaims)$/;
const FOR_QUOTAS =
  /^((requests\.|limits\.)?(cpu|memory|ephemeral-storage)|requests\.storage|(requests\.)?hugepages-.+)$/;
const QUOTA_SCOPES = /^((Not)?(Terminating|BestEffort)|PriorityClass|CrossNamespacePodAffinity|VolumeAttributesClass)$/;

/** A device or the like, which comes in whole pieces and cannot be overcommitted. */
function isExtended(name: string): boolean {
  return name.includes('/') && !name.includes('kubernetes.io/') && !name.startsWith('requests.');
}

function validateResourceList(list: ResourceList | undefined, holder: 'containers' | 'quota', report: Report): void {
  for (const [name, quantity] of Object.entries(list ?? {})) {
    const entry = report.key(name);
    const isForQuotas = FOR_QUOTAS.test(name) || COUNTED.test(name);
    if (name.includes('/')) {
      entry.format(name, checkQualifiedName);
    } else if (!(holder === 'quota' ? isForQuotas : FOR_CONTAINERS.test(name))) {
      if (!isForQuotas && name !== 'storage')
        entry.invalid(name, 'must be a standard resource type or fully qualified');
      entry.invalid(name, `must be a standard resource for ${holder}`);
    }
    validateAmount(quantity, COUNTED.test(name) || isExtended(name), entry);
  }
}

export function validateRequirements({ limits, requests }: Container['resources'] = {}, report: Report): void {
  validateResourceList(limits, 'containers', report.at('limits'));
  validateResourceList(requests, 'containers', report.at('requests'));
  for (const [name, request] of Object.entries(requests ?? {})) {
    const limit = limits && Object.hasOwn(limits, name) ? limits[name] : undefined;
    const mustEqual = isExtended(name) || name.startsWith('hugepages-');
    if (limit === undefined) {
      if (mustEqual) report.at('limits').required('Limit must be set for non overcommitable resources');
    } else if (
      mustEqual ? parseQuantity(request) !== parseQuantity(limit) : parseQuantity(request) > parseQuantity(limit)
    ) {
      report
        .at('requests')
        .invalid(request, `must be ${mustEqual ? '' : 'less than or '}equal to ${name} limit of ${limit}`);
    }
  }
}

export function validateResourceQuota({ spec }: ResourceQuota, report: Report, previous?: ResourceQuota): void {
  validateResourceList(spec.hard, 'quota', report.at('spec.hard'));
  const scopes = report.at('spec.scopes');
  if (spec.scopes?.some((scope) => !QUOTA_SCOPES.test(scope))) scopes.invalid(spec.scopes, 'unsupported scope');
  if (previous) scopes.immutable(spec.scopes, previous.spec.scopes);
}

const BOUND_NAMES = { min: 'min', max: 'max', default: 'default', defaultRequest: 'default request' };
/** The lower bound, the higher one, the field that is blamed if they cross, and the one whose value is shown. */
const BOUND_ORDER = [
  ['min', 'max', 'min', 'min'],
  ['min', 'defaultRequest', 'defaultRequest', 'defaultRequest'],
  ['defaultRequest', 'max', 'defaultRequest', 'defaultRequest'],
  ['defaultRequest', 'default', 'defaultRequest', 'defaultRequest'],
  ['min', 'default', 'default', 'min'],
  ['default', 'max', 'default', 'max'],
] as const;

export function validateLimitRange({ spec }: LimitRange, report: Report): void {
  const types = new Set<string>();
  report.at('spec.limits').each(spec.limits, (limit, item) => {
    if (!/^(Pod|Container|PersistentVolumeClaim)$|\//.test(limit.type)) {
      item.at('type').invalid(limit.type, 'must be a standard limit type or fully qualified');
    }
    item.at('type').unique(limit.type, types);
    for (const field of ['default', 'defaultRequest'] as const) {
      if (limit.type === 'Pod' && limit[field]) item.at(field).forbidden("may not be specified when `type` is 'Pod'");
    }
    for (const name of Object.keys({ ...limit.min, ...limit.default, ...limit.defaultRequest })) {
      for (const [lower, higher, blamed, shown] of BOUND_ORDER) {
        const [low = '', high = ''] = [limit[lower]?.[name], limit[higher]?.[name]];
        if (!(parseQuantity(low) > parseQuantity(high))) continue;
        const higherName = lower === 'defaultRequest' && higher === 'default' ? 'default limit' : BOUND_NAMES[higher];
        const detail = `${BOUND_NAMES[lower]} value ${low} is greater than ${higherName} value ${high}`;
        item.at(blamed).key(name).invalid(limit[shown]?.[name], detail);
      }
    }
  });
}

export function validateClaimSpec(spec: PersistentVolumeClaim['spec'], report: Report): void {
  const modes = report.at('accessModes');
  if (!spec.accessModes) modes.required('at least 1 access mode is required');
  for (const mode of spec.accessModes ?? []) {
    modes.oneOf(mode, 'ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod');
  }
  const storage = spec.resources?.requests?.storage;
  if (storage === undefined) report.at('resources[storage]').required();
  else if (parseQuantity(storage) <= 0) report.at('resources[storage]').invalid(storage, 'must be greater than zero');
  report.at('storageClassName').format(spec.storageClassName || undefined, checkSubdomain);
  report.at('volumeMode').oneOf(spec.volumeMode, 'Block', 'Filesystem');
}

export function validateClaim({ spec }: PersistentVolumeClaim, report: Report, previous?: PersistentVolumeClaim): void {
  validateClaimSpec(spec, report.at('spec'));
  if (!previous) return;
  const old = previous.spec;
  const changeable = previous.status?.phase === 'Bound' ? { resources: spec.resources } : {};
  const before = { volumeName: spec.volumeName, storageClassName: spec.storageClassName, ...old, ...changeable };
  if (!dequal(before, { volumeName: undefined, storageClassName: undefined, ...spec })) {
    const rule =
      'spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims';
    report.at('spec').forbidden(`${rule}\n${goDiff(before, spec, 'PersistentVolumeClaimSpec')}`);
  }
}
