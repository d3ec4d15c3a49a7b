import type { PodDisruptionBudget } from '../types';
import { validateAtMostAll, validateCounts } from './formats';
import { goValue } from './goValue';
import { validateSelector } from './metadata';
import type { Report } from './report';

export function validateDisruptionBudget({ spec }: PodDisruptionBudget, root: Report): void {
  const report = root.at('spec');
  if (spec.minAvailable !== undefined && spec.maxUnavailable !== undefined) {
    report.invalid(goValue(spec, 'PodDisruptionBudgetSpec'), 'minAvailable and maxUnavailable cannot be both set');
  }
  for (const field of ['minAvailable', 'maxUnavailable'] as const) {
    validateCounts(spec, report, field);
    validateAtMostAll(spec[field], report.at(field));
  }
  validateSelector(spec.selector, report.at('selector'));
  report.at('unhealthyPodEvictionPolicy').oneOf(spec.unhealthyPodEvictionPolicy, 'AlwaysAllow', 'IfHealthyBudget');
}
