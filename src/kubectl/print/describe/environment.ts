import { valueAt } from '../../../kube/json';
import { parseQuantity } from '../../../kube/quantity';
import type { Container, Pod } from '../../../kube/types';
import { type Lines, section, sectionOrNone } from './lines';

type Variable = NonNullable<Container['env']>[number];

/** `pod` is missing for a template, whose references to the Pod's own fields have no value yet. */
export function environment(container: Container, pod: Pod | undefined): Lines {
  const sources = container.envFrom?.map(({ configMapRef, secretRef, prefix }) => {
    const { name, optional = false } = configMapRef ?? secretRef ?? {};
    const kind = configMapRef ? 'ConfigMap' : 'Secret';
    return `${name}\t${kind}${prefix ? ` with prefix '${prefix}'` : ''}\tOptional: ${optional}`;
  });
  const variables = container.env?.map((variable) => {
    const [first, ...rest] = valueText(variable, container, pod).split('\n');
    return [`  ${variable.name}:\t${first}`, rest.map((line) => `  \t${line}`)];
  });
  return [section('Environment Variables from', sources), sectionOrNone('Environment', variables, 0)];
}

function valueText({ value = '', valueFrom = {} }: Variable, container: Container, pod: Pod | undefined): string {
  const { fieldRef, resourceFieldRef, secretKeyRef, configMapKeyRef } = valueFrom;
  if (fieldRef) return `${metadataValue(pod, fieldRef.fieldPath)} (${fieldRef.apiVersion}:${fieldRef.fieldPath})`;
  if (resourceFieldRef) {
    const { resource, divisor = 0 } = resourceFieldRef;
    const quantity = valueAt(container.resources, resource.split('.'));
    const amount = typeof quantity === 'string' ? parseQuantity(quantity) : 0;
    const units = Math.ceil(Number((amount / (parseQuantity(divisor) || 1)).toFixed(6)));
    return `${units === 0 && /^limits\.(cpu|memory)$/.test(resource) ? 'node allocatable' : units} (${resource})`;
  }
  const reference = secretKeyRef ?? configMapKeyRef;
  if (!reference) return value;
  const { key, name, optional = false } = reference;
  return `<set to the key '${key}' ${secretKeyRef ? 'in secret' : 'of config map'} '${name}'>\tOptional: ${optional}`;
}

/** kubectl resolves only the name, the namespace and the uid. */
function metadataValue(pod: Pod | undefined, fieldPath: string): string {
  const value = /^metadata\.(name|namespace|uid)$/.test(fieldPath) && valueAt(pod, fieldPath.split('.'));
  return typeof value === 'string' ? value : '';
}
