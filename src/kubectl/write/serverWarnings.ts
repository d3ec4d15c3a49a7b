import { checkDnsLabel } from '../../kube/names';
import { podTemplateOf, podTemplatePath } from '../../kube/podTemplate';
import { parseQuantity } from '../../kube/quantity';
import type { KubeObject } from '../../kube/types';

/** What the server accepts with a warning, of a new or changed workload. */
export function serverWarnings(stored: KubeObject, previous: KubeObject | undefined): string[] {
  const spec = podTemplateOf(stored)?.spec;
  if (!spec || (previous && previous.metadata.generation === stored.metadata.generation)) return [];
  const warnings: string[] = [];
  const nameProblems = previous ? '' : checkDnsLabel(stored.metadata.name).join(' ');
  if (nameProblems) {
    const use = stored.kind === 'Pod' ? "the Pod's hostname" : 'Pod names and hostnames';
    warnings.push(
      `metadata.name: this is used in ${use}, which can result in surprising behavior; a DNS label is recommended: [${nameProblems}]`,
    );
  }
  for (const [index, { resources, env = [] }] of spec.containers.entries()) {
    const path = [...(podTemplatePath(stored.kind) ?? []), `spec.containers[${index}]`].join('.');
    for (const list of ['limits', 'requests'] as const) {
      const memory = resources?.[list]?.memory ?? 0;
      if (!Number.isInteger(parseQuantity(memory)))
        warnings.push(
          `${path}.resources.${list}[memory]: fractional byte value "${memory}" is invalid, must be an integer`,
        );
    }
    const seen = new Set<string>();
    for (const [position, { name }] of env.entries()) {
      if (seen.has(name))
        warnings.push(
          `${path}.env[${position}]: hides previous definition of "${name}", which may be dropped when using apply`,
        );
      seen.add(name);
    }
  }
  return warnings;
}
