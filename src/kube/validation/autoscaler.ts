import { groupOf } from '../kinds';
import { checkLimit } from '../limits';
import { parseQuantity } from '../quantity';
import type { HorizontalPodAutoscaler } from '../types';
import type { Report } from './report';

type Spec = HorizontalPodAutoscaler['spec'];
type Metric = NonNullable<Spec['metrics']>[number];
type Rules = NonNullable<NonNullable<Spec['behavior']>['scaleUp']>;

const SOURCES = new Map<string, Exclude<keyof Metric, 'type'>>([
  ['ContainerResource', 'containerResource'],
  ['External', 'external'],
  ['Object', 'object'],
  ['Pods', 'pods'],
  ['Resource', 'resource'],
]);

function validateTarget(target: NonNullable<Metric['resource']>['target'], isResource: boolean, report: Report): void {
  const { type, averageUtilization, averageValue } = target;
  if (!type) report.at('type').required('must specify a metric target type');
  if (!/^(Utilization|Value|AverageValue)$/.test(type)) {
    report.at('type').invalid(type, 'must be either Utilization, Value, or AverageValue');
  }
  for (const field of ['value', 'averageValue'] as const) {
    if (parseQuantity(target[field] ?? 1) <= 0) report.at(field).invalid(target[field], 'must be positive');
  }
  const utilization = report.at('averageUtilization');
  if ((averageUtilization ?? 1) < 1) utilization.invalid(averageUtilization, 'must be greater than 0');
  if (!isResource || (averageUtilization === undefined) !== (averageValue === undefined)) return;
  if (averageValue === undefined) utilization.required('must set either a target raw value or a target utilization');
  else report.at('averageValue').forbidden('may not set both a target raw value and a target utilization');
}

function validateMetric(metric: Metric, report: Report): void {
  if (!metric.type) report.at('type').required('must specify a metric source type');
  const field = SOURCES.get(metric.type);
  if (!field) return report.at('type').unsupported(metric.type, [...SOURCES.keys()]);
  const source = metric[field];
  if (!source) return report.at(field).required('must populate information for the given metric source');
  if ('name' in source && !source.name) report.at(`${field}.name`).required('must specify a resource name');
  validateTarget(source.target, 'name' in source, report.at(`${field}.target`));
}

function validateRules(
  { stabilizationWindowSeconds: seconds = 0, selectPolicy, policies }: Rules = {},
  report: Report,
): void {
  const field = report.at('stabilizationWindowSeconds');
  if (seconds < 0) field.invalid(seconds, 'must be greater than or equal to zero');
  if (seconds > 3600) field.invalid(seconds, 'must be less than or equal to 3600');
  report.at('selectPolicy').oneOf(selectPolicy, 'Disabled', 'Max', 'Min');
  report.at('policies').each(policies, ({ type, value, periodSeconds }, item) => {
    item.at('type').oneOf(type, 'Percent', 'Pods');
    if (value <= 0) item.at('value').invalid(value, 'must be greater than zero');
    if (periodSeconds <= 0) item.at('periodSeconds').invalid(periodSeconds, 'must be greater than zero');
    if (periodSeconds > 1800) item.at('periodSeconds').invalid(periodSeconds, 'must be less than or equal to 1800');
  });
}

export function validateAutoscaler({ spec }: HorizontalPodAutoscaler, root: Report): void {
  const report = root.at('spec');
  const { minReplicas, maxReplicas, metrics, behavior } = spec;
  checkLimit('replicas', minReplicas);
  if (minReplicas < 1) report.at('minReplicas').invalid(minReplicas, 'must be greater than or equal to 1');
  if (maxReplicas < 1) report.at('maxReplicas').invalid(maxReplicas, 'must be greater than 0');
  if (maxReplicas < minReplicas)
    report.at('maxReplicas').invalid(maxReplicas, 'must be greater than or equal to `minReplicas`');

  const { kind, name, apiVersion = '' } = spec.scaleTargetRef;
  report.at('scaleTargetRef.kind').requiredFormat(kind);
  report.at('scaleTargetRef.name').requiredFormat(name);
  if (groupOf(apiVersion) === '' && kind !== 'ReplicationController') {
    report.at('scaleTargetRef.apiVersion').invalid(apiVersion, 'apiVersion must specify API group');
  }

  report.at('metrics').each(metrics, validateMetric);
  if (minReplicas === 0 && !metrics?.some(({ type }) => type === 'Object' || type === 'External')) {
    report
      .at('metrics')
      .forbidden('must specify at least one Object or External metric to support scaling to zero replicas');
  }
  validateRules(behavior?.scaleUp, report.at('behavior.scaleUp'));
  validateRules(behavior?.scaleDown, report.at('behavior.scaleDown'));
}
