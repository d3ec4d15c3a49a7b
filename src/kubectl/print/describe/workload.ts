import type { Condition, KubeObject, PodTemplate } from '../../../kube/types';
import type { ClusterView } from '../kindPrinter';
import { containers } from './containers';
import { field, grid, type Lines, section } from './lines';
import { annotations, labels, ownedBy } from './metadata';
import { selectorsAndTolerations, spreadConstraints } from './placement';
import { volumes } from './volumes';

export function podTemplate({ metadata = {}, spec }: PodTemplate): Lines {
  return section('Pod Template', [
    labels(metadata.labels),
    Object.keys(metadata.annotations ?? {}).length > 0 && annotations(metadata.annotations),
    field('Service Account', spec.serviceAccountName),
    containers(spec),
    volumes(spec, 1),
    spreadConstraints(spec),
    field('Priority Class Name', spec.priorityClassName),
    selectorsAndTolerations(spec),
  ]);
}

export function podsStatus(owner: KubeObject, view: ClusterView): Lines {
  const pods = ownedBy(owner, view.list('Pod', owner.metadata.namespace));
  const count = (phase: string): number => pods.filter(({ status }) => status.phase === phase).length;
  return field(
    'Pods Status',
    `${count('Running')} Running / ${count('Pending')} Waiting / ${count('Succeeded')} Succeeded / ${count('Failed')} Failed`,
  );
}

export function conditions(list: readonly Condition[] | undefined): Lines {
  const rows = list?.map(({ type, status, reason = '' }) => [`${type} `, status, reason]);
  return section('Conditions', grid(['Type', 'Status', 'Reason'], rows));
}
