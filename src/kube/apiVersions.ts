import { builtInKind, KINDS } from './kinds';

/** Whether the server knows this kind under this version. */
export function isServed(apiVersion: string, kind: string): boolean {
  if (builtInKind(kind)?.apiVersion === apiVersion) return true;
  if (kind === 'HorizontalPodAutoscaler') return apiVersion === 'autoscaling/v1';
  return KINDS.some((info) => info.kind === kind && info.apiVersion === apiVersion);
}

/**
 * The version to write instead, for a built-in kind on a removed or mistyped one. A namesake from somebody else's
 * group, such as Knative's Service, has none.
 */
export function replacementVersion(apiVersion: string, kind: string): string | undefined {
  const info = builtInKind(kind);
  if (!info || isServed(apiVersion, kind)) return undefined;
  const isForeign = /^[^.]*\..*\//.test(apiVersion) && !apiVersion.startsWith(`${info.group}/`);
  return isForeign ? undefined : info.apiVersion;
}

/** Whether a version is one that Kubernetes has removed, as opposed to one that never existed. */
export function isRemovedVersion(apiVersion: string): boolean {
  return /\/v\d(alpha|beta)\d$/.test(apiVersion);
}
