import type { Namespace } from '../../../kube/types';
import { ageOf } from '../cells';
import { field, indent } from '../describe/lines';
import { identity, labelsAndAnnotations } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';
import { limitsTable, scopes, usageTable } from './quota';

export const namespacePrinter: KindPrinter<Namespace> = {
  row(namespace, view) {
    return { NAME: namespace.metadata.name, STATUS: namespace.status.phase, AGE: ageOf(namespace, view) };
  },

  describe(namespace, view) {
    const quotas = view
      .list('ResourceQuota', namespace.metadata.name)
      .map((quota) => [field('Name', quota.metadata.name), scopes(quota, '* '), usageTable(quota, '---')]);
    const ranges = view.list('LimitRange', namespace.metadata.name);
    return [
      identity(namespace),
      labelsAndAnnotations(namespace),
      field('Status', namespace.status.phase),
      '',
      quotas.length > 0 ? ['Resource Quotas', indent(quotas)] : 'No resource quota.',
      '',
      ranges.length > 0 ? ['Resource Limits', indent(limitsTable(ranges), 1)] : 'No LimitRange resource.',
    ];
  },
};
