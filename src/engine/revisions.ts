import { canonicalJson } from '../kube/canonicalJson';
import { isKind, type KubeObject, type Labels, type PodTemplate } from '../kube/types';
import { memo } from './core/memo';
import { hashLabel, hashText } from './core/random';

export const REVISION = 'deployment.kubernetes.io/revision';
export const TEMPLATE_HASH = 'pod-template-hash';
export const REVISION_HASH = 'controller-revision-hash';

/** Of a ReplicaSet or a ControllerRevision; 0 for anything else. */
export function revisionNumber(object: KubeObject): number {
  if (isKind(object, 'ControllerRevision')) return object.revision;
  return Number(object.metadata.annotations?.[REVISION]) || 0;
}

/** Two templates are the same revision when this text is the same. */
export const templateIdentity: (template: PodTemplate) => string = memo(({ metadata, spec }: PodTemplate) => {
  const { [TEMPLATE_HASH]: _, ...labels } = metadata?.labels ?? {};
  return canonicalJson({ metadata: { ...metadata, labels }, spec });
});

export function templateHash(template: PodTemplate, collisionCount = 0): string {
  return hashLabel(hashText(templateIdentity(template) + (collisionCount || '')));
}

export function withLabels(template: PodTemplate, labels: Labels): PodTemplate {
  return {
    metadata: { ...template.metadata, labels: { ...template.metadata?.labels, ...labels } },
    spec: template.spec,
  };
}
