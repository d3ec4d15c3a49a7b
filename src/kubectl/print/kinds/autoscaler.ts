import type { HorizontalPodAutoscaler } from '../../../kube/types';
import { ageOf, firstFew } from '../cells';
import { events } from '../describe/events';
import { field, grid, indent, type Lines, section } from '../describe/lines';
import { created, identity, labelsAndAnnotations } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';

type Spec = HorizontalPodAutoscaler['spec'];
type Metric = NonNullable<Spec['metrics']>[number];
type ScalingRules = NonNullable<Spec['behavior']>['scaleUp'];
interface Amount {
  averageUtilization?: number;
  averageValue?: string | number;
  value?: string | number;
}

export const autoscalerPrinter: KindPrinter<HorizontalPodAutoscaler> = {
  row(autoscaler, view) {
    const { metadata, spec, status } = autoscaler;
    const targets = readings(autoscaler).map(({ metric, target, current }) => {
      const resource = metric.resource ?? metric.containerResource;
      const averaged = (metric.object ?? metric.external) && target.averageValue !== undefined;
      const ratio = `${amountText(current, target)}/${amountText(target, target)}`;
      return `${resource ? `${resource.name}: ` : ''}${ratio}${averaged ? ' (avg)' : ''}`;
    });
    return {
      NAME: metadata.name,
      REFERENCE: reference(spec),
      TARGETS: firstFew(targets, 2, ', ') || '<none>',
      MINPODS: spec.minReplicas,
      MAXPODS: spec.maxReplicas,
      REPLICAS: status.currentReplicas ?? 0,
      AGE: ageOf(autoscaler, view),
    };
  },

  describe(autoscaler, view) {
    const { spec, status } = autoscaler;
    const metrics = readings(autoscaler).map(({ metric, target, current }) => {
      const absolute = target.averageUtilization !== undefined && current?.averageValue !== undefined;
      const now = `${amountText(current, target)}${absolute ? ` (${current.averageValue})` : ''}`;
      return field(metricLabel(metric, target), `${now} / ${amountText(target, target)}`);
    });
    const conditions = status.conditions?.map(({ type, status, reason = '', message = '' }) => [
      type,
      status,
      reason,
      message,
    ]);
    return [
      identity(autoscaler),
      labelsAndAnnotations(autoscaler),
      created(autoscaler),
      field('Reference', reference(spec)),
      field('Metrics', '( current / target )'),
      indent(metrics),
      field('Min replicas', spec.minReplicas),
      field('Max replicas', spec.maxReplicas),
      section('Behavior', [rules('Scale Up', spec.behavior?.scaleUp), rules('Scale Down', spec.behavior?.scaleDown)]),
      field(
        `${spec.scaleTargetRef.kind} pods`,
        `${status.currentReplicas ?? 0} current / ${status.desiredReplicas} desired`,
      ),
      section('Conditions', grid(['Type', 'Status', 'Reason', 'Message'], conditions)),
      events(autoscaler, view),
    ];
  },
};

function reference({ scaleTargetRef }: Spec): string {
  return `${scaleTargetRef.kind}/${scaleTargetRef.name}`;
}

function readings({ spec, status }: HorizontalPodAutoscaler): { metric: Metric; target: Amount; current?: Amount }[] {
  const sources = ['resource', 'containerResource', 'pods', 'object', 'external'] as const;
  return (spec.metrics ?? []).map((metric, index) => {
    const source = sources.find((name) => metric[name]) ?? 'resource';
    return { metric, target: metric[source]?.target ?? {}, current: status.currentMetrics?.[index]?.[source]?.current };
  });
}

/** An amount in the terms in which the target is given. */
function amountText(amount: Amount | undefined, target: Amount): string {
  if (target.averageUtilization === undefined) {
    return String(amount?.[target.averageValue === undefined ? 'value' : 'averageValue'] ?? '<unknown>');
  }
  return amount?.averageUtilization === undefined ? '<unknown>' : `${amount.averageUtilization}%`;
}

function metricLabel({ resource, containerResource, pods, object, external }: Metric, target: Amount): string {
  const share = target.averageUtilization === undefined ? '' : '  (as a percentage of request)';
  const terms = target.averageValue === undefined ? '(target value)' : '(target average value)';
  if (resource) return `resource ${resource.name} on pods${share}`;
  if (containerResource)
    return `resource ${containerResource.name} of container "${containerResource.container}" on pods${share}`;
  if (object)
    return `"${object.metric.name}" on ${object.describedObject.kind}/${object.describedObject.name} ${terms}`;
  return pods ? `"${pods.metric.name}" on pods` : `"${external?.metric.name}" ${terms}`;
}

function rules(
  heading: string,
  { stabilizationWindowSeconds, selectPolicy = 'Max', policies }: ScalingRules = {},
): Lines {
  return section(heading, [
    stabilizationWindowSeconds !== undefined && `Stabilization Window: ${stabilizationWindowSeconds} seconds`,
    policies && `Select Policy: ${selectPolicy}`,
    section(
      'Policies',
      policies?.map(
        ({ type, value, periodSeconds }) => `- Type: ${type}\tValue: ${value}\tPeriod: ${periodSeconds} seconds`,
      ),
    ),
  ]);
}
