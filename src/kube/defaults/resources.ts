import { canonicalQuantity, parseQuantity } from '../quantity';
import type { PersistentVolumeClaim, ResourceList } from '../types';

/** The server keeps nothing finer than a thousandth in a list of resources. */
export function roundUpToMillis(list: ResourceList = {}): void {
  for (const [name, quantity] of Object.entries(list)) {
    if (/[nu]$/.test(String(quantity))) list[name] = canonicalQuantity(`${Math.ceil(parseQuantity(quantity) * 1000)}m`);
  }
}

export function defaultClaimSpec(spec: PersistentVolumeClaim['spec']): void {
  spec.volumeMode ??= 'Filesystem';
}
