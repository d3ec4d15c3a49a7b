import { isKind, type ReplicaSet, type ReplicationController } from '../../../kube/types';
import { ageOf, labelsText, selectorText, templateCells } from '../cells';
import { events } from '../describe/events';
import { field } from '../describe/lines';
import { controlledBy, identity, labelsAndAnnotations } from '../describe/metadata';
import { conditions, podsStatus, podTemplate } from '../describe/workload';
import type { KindPrinter } from '../kindPrinter';

/** A ReplicationController looks the same but for its simpler selector. */
export const replicaSetPrinter: KindPrinter<ReplicaSet | ReplicationController> = {
  row(set, view) {
    return {
      NAME: set.metadata.name,
      DESIRED: set.spec.replicas,
      CURRENT: set.status.replicas,
      READY: set.status.readyReplicas ?? 0,
      AGE: ageOf(set, view),
      ...(view.wide && { ...templateCells(set.spec.template), SELECTOR: selector(set) }),
    };
  },

  describe(set, view) {
    return [
      identity(set),
      field('Selector', selector(set)),
      labelsAndAnnotations(set),
      controlledBy(set),
      field('Replicas', `${set.status.replicas} current / ${set.spec.replicas} desired`),
      podsStatus(set, view),
      podTemplate(set.spec.template),
      conditions(set.status.conditions),
      events(set, view),
    ];
  },
};

function selector(set: ReplicaSet | ReplicationController): string {
  return isKind(set, 'ReplicaSet') ? selectorText(set.spec.selector) : labelsText(set.spec.selector);
}
