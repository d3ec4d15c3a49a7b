import type { KubeObject } from '../../kube/types';
import { KubectlError } from '../failure';
import { goJson } from '../print/goValue';
import { annotated } from './writer';

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** The object with a copy of itself in the annotation by which the next `apply` will know what was dropped. */
export function withLastApplied(object: KubeObject): KubeObject {
  const { [LAST_APPLIED]: _, ...annotations } = object.metadata.annotations ?? {};
  return annotated(object, LAST_APPLIED, `${goJson({ ...object, metadata: { ...object.metadata, annotations } })}\n`);
}

export function lastAppliedOf(object: KubeObject): unknown {
  const text = object.metadata.annotations?.[LAST_APPLIED];
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new KubectlError(`the ${LAST_APPLIED} annotation of "${object.metadata.name}" is not valid JSON`);
  }
}
