import { goText } from '../../../kube/goText';
import type { PersistentVolumeClaim, StatefulSet } from '../../../kube/types';
import { ageOf, selectorText, templateCells } from '../cells';
import { events } from '../describe/events';
import { field, indent, type Lines, sectionOrNone } from '../describe/lines';
import { created, identity, labels, labelsAndAnnotations } from '../describe/metadata';
import { podsStatus, podTemplate } from '../describe/workload';
import type { KindPrinter } from '../kindPrinter';
import { storageClassOf } from './storage';

export const statefulSetPrinter: KindPrinter<StatefulSet> = {
  row(set, view) {
    return {
      NAME: set.metadata.name,
      READY: `${set.status.readyReplicas ?? 0}/${set.spec.replicas}`,
      AGE: ageOf(set, view),
      ...(view.wide && templateCells(set.spec.template)),
    };
  },

  describe(set, view) {
    const { selector, replicas, updateStrategy, template, volumeClaimTemplates } = set.spec;
    return [
      identity(set),
      created(set),
      field('Selector', selectorText(selector)),
      labelsAndAnnotations(set),
      field('Replicas', `${replicas} desired | ${set.status.replicas} total`),
      field('Update Strategy', updateStrategy.type),
      indent([
        field('Partition', updateStrategy.rollingUpdate?.partition),
        field('MaxUnavailable', updateStrategy.rollingUpdate?.maxUnavailable),
      ]),
      podsStatus(set, view),
      podTemplate(template),
      sectionOrNone('Volume Claims', volumeClaimTemplates?.map(claimTemplate)),
      events(set, view),
    ];
  },
};

function claimTemplate(claim: PersistentVolumeClaim): Lines {
  const { metadata, spec } = claim;
  return [
    field('Name', metadata.name),
    field('StorageClass', storageClassOf(claim)),
    labels(metadata.labels),
    labels(metadata.annotations, 'Annotations'),
    field('Capacity', spec.resources?.requests?.storage ?? '<default>'),
    field('Access Modes', goText(spec.accessModes ?? [])),
  ];
}
