import { templateIdentity } from '../../../engine/revisions';
import { compare } from '../../../kube/order';
import type { Deployment, ReplicaSet } from '../../../kube/types';
import { ageOf, selectorText, workloadCells } from '../cells';
import { events } from '../describe/events';
import { field, type Lines } from '../describe/lines';
import { created, identity, labelsAndAnnotations, ownedBy } from '../describe/metadata';
import { conditions, podTemplate } from '../describe/workload';
import type { ClusterView, KindPrinter } from '../kindPrinter';

export const deploymentPrinter: KindPrinter<Deployment> = {
  row(deployment, view) {
    const { metadata, spec, status } = deployment;
    return {
      NAME: metadata.name,
      READY: `${status.readyReplicas ?? 0}/${spec.replicas}`,
      'UP-TO-DATE': status.updatedReplicas ?? 0,
      AVAILABLE: status.availableReplicas ?? 0,
      AGE: ageOf(deployment, view),
      ...(view.wide && workloadCells(spec)),
    };
  },

  describe(deployment, view) {
    const { spec, status } = deployment;
    const { updatedReplicas = 0, replicas = 0, availableReplicas = 0, unavailableReplicas = 0 } = status;
    const { type, rollingUpdate } = spec.strategy;
    return [
      identity(deployment),
      created(deployment),
      labelsAndAnnotations(deployment),
      field('Selector', selectorText(spec.selector)),
      field(
        'Replicas',
        `${spec.replicas} desired | ${updatedReplicas} updated | ${replicas} total | ${availableReplicas} available | ${unavailableReplicas} unavailable`,
      ),
      field('StrategyType', type),
      field('MinReadySeconds', spec.minReadySeconds ?? 0),
      rollingUpdate &&
        field(
          'RollingUpdateStrategy',
          `${rollingUpdate.maxUnavailable} max unavailable, ${rollingUpdate.maxSurge} max surge`,
        ),
      podTemplate(spec.template),
      conditions(status.conditions),
      replicaSets(deployment, view),
      events(deployment, view),
    ];
  },
};

function replicaSets(deployment: Deployment, view: ClusterView): Lines {
  const all = ownedBy(deployment, view.list('ReplicaSet', deployment.metadata.namespace)).sort((a, b) =>
    compare(a.metadata.creationTimestamp ?? '', b.metadata.creationTimestamp ?? ''),
  );
  const newest = all.find(({ spec }) => templateIdentity(spec.template) === templateIdentity(deployment.spec.template));
  const summary = (sets: ReplicaSet[]): string =>
    sets
      .map(({ metadata, spec, status }) => `${metadata.name} (${status.replicas}/${spec.replicas} replicas created)`)
      .join(', ') || '<none>';
  return (
    all.length > 0 && [
      field('OldReplicaSets', summary(all.filter((set) => set !== newest))),
      field('NewReplicaSet', summary(newest ? [newest] : [])),
    ]
  );
}
