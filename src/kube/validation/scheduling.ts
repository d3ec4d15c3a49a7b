import { checkLabelValue, checkQualifiedName } from '../names';
import type {
  Node,
  PriorityClass,
  NodeSelectorTerm,
  PodAffinityTerm,
  PodSpec,
  Toleration,
  TopologySpreadConstraint,
} from '../types';
import { goValue } from './goValue';
import { validateOperands, validateSelector } from './metadata';
import type { Report } from './report';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];

function validateNodeTerm({ matchExpressions }: NodeSelectorTerm, report: Report): void {
  report.at('matchExpressions').each(matchExpressions, ({ key, operator, values }, item) => {
    if (operator !== 'Gt' && operator !== 'Lt') validateOperands(operator, values, item);
    else if (values?.length !== 1)
      item.at('values').required("must be specified single value when `operator` is 'Lt' or 'Gt'");
    item.at('key').format(key, checkQualifiedName);
  });
}

function validatePodTerm({ labelSelector, namespaceSelector, topologyKey }: PodAffinityTerm, report: Report): void {
  validateSelector(labelSelector, report.at('labelSelector'));
  validateSelector(namespaceSelector, report.at('namespaceSelector'));
  if (!topologyKey) report.at('topologyKey').required('can not be empty');
  report.at('topologyKey').format(topologyKey, checkQualifiedName);
}

function validateWeight(weight: number, report: Report): void {
  if (weight < 1 || weight > 100) report.at('weight').invalid(weight, 'must be in the range 1-100');
}

export function validateAffinity(affinity: PodSpec['affinity'], report: Report): void {
  if (!affinity) return;
  const required = affinity.nodeAffinity?.[REQUIRED];
  const terms = report.at(`nodeAffinity.${REQUIRED}.nodeSelectorTerms`);
  if (required && !required.nodeSelectorTerms) terms.required('must have at least one node selector term');
  terms.each(required?.nodeSelectorTerms, validateNodeTerm);
  report.at(`nodeAffinity.${PREFERRED}`).each(affinity.nodeAffinity?.[PREFERRED], ({ weight, preference }, item) => {
    validateWeight(weight, item);
    validateNodeTerm(preference, item.at('preference'));
  });
  for (const side of ['podAffinity', 'podAntiAffinity'] as const) {
    report.at(`${side}.${REQUIRED}`).each(affinity[side]?.[REQUIRED], validatePodTerm);
    report.at(`${side}.${PREFERRED}`).each(affinity[side]?.[PREFERRED], ({ weight, podAffinityTerm }, item) => {
      validateWeight(weight, item);
      validatePodTerm(podAffinityTerm, item.at('podAffinityTerm'));
    });
  }
}

export function validateSpread(constraints: TopologySpreadConstraint[] | undefined, report: Report): void {
  const pairs = constraints?.map(({ topologyKey, whenUnsatisfiable }) => `{${topologyKey}, ${whenUnsatisfiable}}`);
  const lastUse = new Map(pairs?.map((pair, index) => [pair, index]));
  report.each(constraints, ({ maxSkew, topologyKey, whenUnsatisfiable, minDomains, labelSelector }, item, index) => {
    if (maxSkew <= 0) item.at('maxSkew').invalid(maxSkew, 'must be greater than zero');
    if (!topologyKey) item.at('topologyKey').required('can not be empty');
    item.at('whenUnsatisfiable').oneOf(whenUnsatisfiable, 'DoNotSchedule', 'ScheduleAnyway');
    const pair = pairs?.[index] ?? '';
    if (lastUse.get(pair) !== index) item.at('{topologyKey, whenUnsatisfiable}').duplicate(pair);
    if (minDomains !== undefined) {
      if (minDomains <= 0) item.at('minDomains').invalid(minDomains, 'must be greater than zero');
      const detail = `can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ${whenUnsatisfiable}`;
      if (whenUnsatisfiable !== 'DoNotSchedule') item.at('minDomains').invalid(minDomains, detail);
    }
    validateSelector(labelSelector, item.at('labelSelector'));
  });
}

export function validateToleration(
  { key, operator, value, effect, tolerationSeconds }: Toleration,
  report: Report,
): void {
  const field = report.at('operator');
  report.at('key').format(key, checkQualifiedName);
  if (!key && operator !== 'Exists') {
    field.invalid(
      operator ?? '',
      'operator must be Exists when `key` is empty, which means "match all values and all keys"',
    );
  }
  if (tolerationSeconds !== undefined && effect !== 'NoExecute') {
    report.at('effect').invalid(effect ?? '', "effect must be 'NoExecute' when `tolerationSeconds` is set");
  }
  field.oneOf(operator, 'Equal', 'Exists');
  if (operator === 'Exists' && value) field.invalid(value, "value must be empty when `operator` is 'Exists'");
  if (!operator || operator === 'Equal') field.format(value, checkLabelValue);
  report.at('effect').oneOf(effect, ...EFFECTS);
}

export function validateNode({ spec }: Node, report: Report): void {
  const seen = new Set<string>();
  // The server files these under metadata, though they are in the spec.
  report.at('metadata.taints').each(spec.taints, (taint, item) => {
    item.at('key').format(taint.key, checkQualifiedName);
    item.at('value').format(taint.value, checkLabelValue);
    if (taint.effect) item.at('effect').oneOf(taint.effect, ...EFFECTS);
    else item.at('effect').required();
    const pair = `${taint.key}:${taint.effect}`;
    if (seen.has(pair)) item.duplicate(goValue(taint, 'Taint'), 'taints must be unique by key and effect pair');
    seen.add(pair);
  });
}

const HIGHEST_PRIORITY = 1_000_000_000;

export function validatePriorityClass(
  { metadata, value }: PriorityClass,
  report: Report,
  previous?: PriorityClass,
): void {
  if (previous) {
    if (value !== previous.value) report.at('value').forbidden('may not be changed in an update.');
  } else if (metadata.name?.startsWith('system-')) {
    const reserved = "priority class names with 'system-' prefix are reserved for system use only";
    report.at('metadata.name').forbidden(`${reserved}. error: ${metadata.name} is not a known system priority class`);
  } else if (value > HIGHEST_PRIORITY) {
    report.at('value').forbidden(`maximum allowed value of a user defined priority is ${HIGHEST_PRIORITY}`);
  }
}
