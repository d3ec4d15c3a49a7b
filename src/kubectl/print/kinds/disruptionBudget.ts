import type { PodDisruptionBudget } from '../../../kube/types';
import { ageOf, selectorText } from '../cells';
import { events } from '../describe/events';
import { field, section } from '../describe/lines';
import { identity } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';

export const disruptionBudgetPrinter: KindPrinter<PodDisruptionBudget> = {
  row(budget, view) {
    return {
      NAME: budget.metadata.name,
      'MIN AVAILABLE': budget.spec.minAvailable ?? 'N/A',
      'MAX UNAVAILABLE': budget.spec.maxUnavailable ?? 'N/A',
      'ALLOWED DISRUPTIONS': budget.status.disruptionsAllowed,
      AGE: ageOf(budget, view),
    };
  },

  describe(budget, view) {
    const { spec, status } = budget;
    const counts = [
      field('Allowed disruptions', status.disruptionsAllowed),
      field('Current', status.currentHealthy),
      field('Desired', status.desiredHealthy),
      field('Total', status.expectedPods),
    ];
    return [
      identity(budget),
      field('Min available', spec.minAvailable),
      field('Max unavailable', spec.maxUnavailable),
      field('Selector', spec.selector ? selectorText(spec.selector) : '<unset>'),
      section('Status', counts, 4),
      events(budget, view),
    ];
  },
};
