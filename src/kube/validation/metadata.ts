import { checkDnsLabel, checkLabelValue, checkQualifiedName, type NameCheck } from '../names';
import type { LabelSelector, Labels, ObjectMeta } from '../types';
import type { Report } from './report';

const MAX_ANNOTATION_BYTES = 256 * 1024;

export function validateLabels(labels: Labels | undefined, report: Report): void {
  for (const key in labels) {
    report.format(key, checkQualifiedName);
    report.format(labels[key], checkLabelValue);
  }
}

export function validateAnnotations(annotations: Labels | undefined, report: Report): void {
  let size = 0;
  for (const [key, value] of Object.entries(annotations ?? {})) {
    report.format(key, () => checkQualifiedName(key.toLowerCase()));
    size += key.length + value.length;
  }
  if (size > MAX_ANNOTATION_BYTES) report.add('Too long', `may not be more than ${MAX_ANNOTATION_BYTES} bytes`);
}

/** Returns whether the selector is sound enough to match with. */
export function validateSelector(selector: LabelSelector | undefined, report: Report): boolean {
  const before = report.errors.length;
  validateLabels(selector?.matchLabels, report.at('matchLabels'));
  report.at('matchExpressions').each(selector?.matchExpressions, ({ key, operator, values }, item) => {
    validateOperands(operator, values, item);
    item.at('key').format(key, checkQualifiedName);
    item.at('values').each(values, (value, entry) => entry.format(value, checkLabelValue));
  });
  return report.errors.length === before;
}

export function validateOperands(operator: string, values: string[] | undefined, report: Report): void {
  if (operator === 'In' || operator === 'NotIn') {
    if (!values) report.at('values').required("must be specified when `operator` is 'In' or 'NotIn'");
  } else if (operator !== 'Exists' && operator !== 'DoesNotExist') {
    report.at('operator').invalid(operator, 'not a valid selector operator');
  } else if (values) {
    report.at('values').forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
  }
}

export function validateMetadata(metadata: ObjectMeta, checkName: NameCheck, report: Report): void {
  // A prefix may end in a dash, since more is added to it.
  report.at('generateName').format(metadata.generateName, (prefix) => checkName(prefix.replace(/.-$/, 'a')));
  if (metadata.name) report.at('name').format(metadata.name, checkName);
  else if (!metadata.generateName) report.at('name').required('name or generateName is required');
  report.at('namespace').format(metadata.namespace, checkDnsLabel);
  validateLabels(metadata.labels, report.at('labels'));
  validateAnnotations(metadata.annotations, report.at('annotations'));

  for (const owner of metadata.ownerReferences ?? []) {
    for (const field of ['apiVersion', 'kind', 'name', 'uid'] as const) {
      const detail = `${field === 'apiVersion' ? 'version ' : ''}must not be empty`;
      if (!owner[field]) report.at('ownerReferences').at(field).invalid('', detail);
    }
  }
  for (const finalizer of metadata.finalizers ?? []) report.at('finalizers').format(finalizer, checkQualifiedName);
}
