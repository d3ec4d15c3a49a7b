import type { KubeObject } from '../../../kube/types';
import { ageOf } from '../cells';
import type { KindPrinter } from '../kindPrinter';

type Replicas = { replicas?: number };

export const scalePrinter: KindPrinter<KubeObject & { spec?: Replicas; status?: Replicas }> = {
  row(scale, view) {
    const { metadata, spec, status } = scale;
    return { NAME: metadata.name, DESIRED: spec?.replicas ?? 0, AVAILABLE: status?.replicas, AGE: ageOf(scale, view) };
  },
};
