import { canonicalQuantity, parseQuantity } from '../../kube/quantity';
import { scales } from '../../kube/workloadKinds';
import { INT, STRING } from '../args';
import type { Command } from '../command';
import { FILE_FLAGS, RECORD_FLAG } from '../commonFlags';
import { KubectlError } from '../failure';
import { findTargets, forEachTarget, resourcePath } from '../targets';
import { CREATE_FLAGS, stamped } from './create';
import { generated, unlessEmpty } from './generator';
import { Writer } from './writer';

export const autoscale: Command = {
  name: 'autoscale',
  writes: true,
  flags: {
    ...FILE_FLAGS,
    ...CREATE_FLAGS,
    ...RECORD_FLAG,
    min: INT,
    max: { type: 'int', required: true },
    name: STRING,
    cpu: STRING,
    memory: STRING,
    'cpu-percent': {
      type: 'int',
      deprecated:
        "Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).",
    },
  },
  *run(call) {
    const { flags } = call;
    const writer = new Writer(call);
    const [min, max, percent] = [flags.int('min'), flags.int('max'), flags.int('cpu-percent')];
    if (max < 1) throw new KubectlError(`--max=MAXPODS is required and must be at least 1, max: ${max}`);
    if (max < min)
      throw new KubectlError(`--max=MAXPODS must be larger or equal to --min=MINPODS, max: ${max}, min: ${min}`);
    if (percent > 0 && flags.has('cpu')) throw new KubectlError('--cpu-percent and --cpu are mutually exclusive');
    const metrics = [
      ...metric('cpu', percent > 0 ? `${percent}%` : flags.string('cpu'), 'm'),
      ...metric('memory', flags.string('memory'), 'Mi'),
    ];
    forEachTarget(
      findTargets(call),
      ({
        kind,
        object: {
          metadata: { name },
        },
      }) => {
        if (!scales(kind.kind))
          throw new KubectlError(
            `cannot autoscale a ${kind.kind}: could not find scale subresource for ${resourcePath(kind)} in discovery information`,
          );
        const autoscaler = generated(call, 'HorizontalPodAutoscaler', flags.string('name') || name, {
          metadata: { namespace: undefined },
          spec: {
            scaleTargetRef: { kind: kind.kind, name, apiVersion: kind.apiVersion },
            minReplicas: min > 0 ? min : undefined,
            maxReplicas: max,
            metrics: unlessEmpty(metrics),
          },
          status: { desiredReplicas: 0, currentMetrics: null },
        });
        writer.report(writer.create(stamped(writer, autoscaler)), 'autoscaled');
      },
    );
  },
};

/** A target of `70%` or `500m`. A bare number is in `unit`. */
function metric(name: string, text: string, unit: string): object[] {
  if (!text) return [];
  const amount = /^[\d.]+$/.test(text) ? text + unit : text;
  const isPercent = /^\d+%$/.test(text);
  if (!isPercent && Number.isNaN(parseQuantity(amount)))
    throw new KubectlError(`invalid resource ${name} value: ${text}`);
  const target = isPercent
    ? { type: 'Utilization', averageUtilization: Number.parseInt(text) }
    : { type: 'AverageValue', averageValue: canonicalQuantity(amount) };
  return [{ type: 'Resource', resource: { name, target } }];
}
