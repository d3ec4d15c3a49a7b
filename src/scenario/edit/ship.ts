/** Shipping a new version: a `set image` command, and a rule that says how the new image behaves. */
import { splitImage } from '../../engine/kubelet/images';
import { type AppRule, behaviourOf } from '../../engine/world';
import { podTemplateOf } from '../../kube/podTemplate';
import type { KubeObject } from '../../kube/types';
import { nextImage } from '../open/nextImage';
import type { Command } from '../scenario';
import type { VersionFlavour } from './edits';

const SHORT_KINDS: Partial<Record<string, string>> = { Deployment: 'deploy' };

/** `deploy/web` */
export function targetOf({ kind, metadata }: KubeObject): string {
  return `${SHORT_KINDS[kind] ?? kind.toLowerCase()}/${metadata.name}`;
}

/** The namespace is given as a flag, so that the command that is shown can be pasted. */
export function commandIn(namespace: string | undefined, ...kubectl: string[]): Command {
  return { kubectl: !namespace || namespace === 'default' ? kubectl : [...kubectl, '-n', namespace] };
}

function faultOf(flavour: VersionFlavour, bootSeconds: number): Omit<AppRule, 'image'> | undefined {
  switch (flavour) {
    case 'healthy':
      return undefined;
    case 'slow':
      return { bootSeconds: Math.max(30, bootSeconds * 3) };
    case 'missing':
      return { missing: true };
    case 'neverReady':
      return { neverReady: true };
    case 'crashing':
      return { crashAfterSeconds: Math.min(2, Math.floor(bootSeconds / 2)) };
    case 'erroring':
      return { errorRate: 0.5 };
  }
}

/** `shipped` are the images that the workload has at any time in the story, oldest first: the new one is none of them. */
export function ship(
  workload: KubeObject,
  flavour: VersionFlavour,
  apps: readonly AppRule[],
  shipped: readonly string[] = [],
): { step: Command; rule?: AppRule } | undefined {
  const [container] = podTemplateOf(workload)?.spec.containers ?? [];
  if (!container) return undefined;
  // A typo is no version to count on from.
  const base = [...shipped, container.image].findLast((image) => !behaviourOf(apps, image).missing) ?? container.image;
  const taken = new Set([...shipped, container.image, ...apps.map(({ image }) => image)]);
  const typo = `${splitImage(base).repository}:no-such-tag`;
  const usesTypo = flavour === 'missing' && container.image !== typo && behaviourOf(apps, typo).missing;
  const image = usesTypo ? typo : nextImage(base, apps, taken);
  const fault = usesTypo ? undefined : faultOf(flavour, behaviourOf(apps, image).bootSeconds);
  return {
    step: commandIn(workload.metadata.namespace, 'set', 'image', targetOf(workload), `${container.name}=${image}`),
    rule: fault && { image, ...fault },
  };
}
