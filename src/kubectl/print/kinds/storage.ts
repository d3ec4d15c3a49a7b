import type { IStorageClass } from 'kubernetes-models/storage.k8s.io/v1';
import type { IPersistentVolumeSpec, IPersistentVolumeStatus } from 'kubernetes-models/v1';
import { goText } from '../../../kube/goText';
import type { KubeObject, PersistentVolumeClaim } from '../../../kube/types';
import { age } from '../age';
import { ageOf } from '../cells';
import { events } from '../describe/events';
import { field, listField } from '../describe/lines';
import { identity, labelsAndAnnotations } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';

const ACCESS_MODES = { ReadWriteOnce: 'RWO', ReadOnlyMany: 'ROX', ReadWriteMany: 'RWX', ReadWriteOncePod: 'RWOP' };

export const claimPrinter: KindPrinter<PersistentVolumeClaim> = {
  row(claim, view) {
    const { metadata, spec, status } = claim;
    return {
      NAME: metadata.name,
      STATUS: metadata.deletionTimestamp ? 'Terminating' : status.phase,
      VOLUME: spec.volumeName,
      CAPACITY: status.capacity?.storage,
      'ACCESS MODES': accessModes(status.accessModes),
      STORAGECLASS: storageClassOf(claim),
      VOLUMEATTRIBUTESCLASS: spec.volumeAttributesClassName ?? '<unset>',
      AGE: ageOf(claim, view),
      ...(view.wide && { VOLUMEMODE: spec.volumeMode }),
    };
  },

  describe(claim, view) {
    const { metadata, spec, status } = claim;
    const users = view
      .list('Pod', metadata.namespace)
      .filter((pod) => pod.spec.volumes?.some((volume) => volume.persistentVolumeClaim?.claimName === metadata.name));
    const { deletionTimestamp } = metadata;
    return [
      identity(claim),
      field('StorageClass', storageClassOf(claim)),
      field('Status', deletionTimestamp ? `Terminating (lasts ${age(deletionTimestamp, view.nowMs)})` : status.phase),
      field('Volume', spec.volumeName ?? ''),
      labelsAndAnnotations(claim),
      field('Finalizers', goText(metadata.finalizers ?? [])),
      field('Capacity', status.capacity?.storage ?? ''),
      field('Access Modes', accessModes(status.accessModes)),
      field('VolumeMode', spec.volumeMode),
      listField(
        'Used By',
        users.map((pod) => pod.metadata.name),
      ),
      events(claim, view),
    ];
  },
};

export const volumePrinter: KindPrinter<
  KubeObject & { spec?: IPersistentVolumeSpec; status?: IPersistentVolumeStatus }
> = {
  row(volume, view) {
    const { metadata, spec = {}, status } = volume;
    return {
      NAME: metadata.name,
      CAPACITY: spec.capacity?.storage,
      'ACCESS MODES': accessModes(spec.accessModes),
      'RECLAIM POLICY': spec.persistentVolumeReclaimPolicy ?? 'Retain',
      STATUS: status?.phase ?? 'Available',
      CLAIM: spec.claimRef && `${spec.claimRef.namespace}/${spec.claimRef.name}`,
      STORAGECLASS: spec.storageClassName,
      VOLUMEATTRIBUTESCLASS: spec.volumeAttributesClassName ?? '<unset>',
      REASON: status?.reason,
      AGE: ageOf(volume, view),
      ...(view.wide && { VOLUMEMODE: spec.volumeMode ?? 'Filesystem' }),
    };
  },
};

export const storageClassPrinter: KindPrinter<KubeObject & Partial<Omit<IStorageClass, keyof KubeObject>>> = {
  row(storageClass, view) {
    const { name, annotations } = storageClass.metadata;
    return {
      NAME: annotations?.['storageclass.kubernetes.io/is-default-class'] === 'true' ? `${name} (default)` : name,
      PROVISIONER: storageClass.provisioner,
      RECLAIMPOLICY: storageClass.reclaimPolicy ?? 'Delete',
      VOLUMEBINDINGMODE: storageClass.volumeBindingMode ?? 'Immediate',
      ALLOWVOLUMEEXPANSION: storageClass.allowVolumeExpansion ?? false,
      AGE: ageOf(storageClass, view),
    };
  },
};

/** The annotation is the older way to name the class, and it wins. */
export function storageClassOf({ metadata, spec }: PersistentVolumeClaim): string {
  return metadata.annotations?.['volume.beta.kubernetes.io/storage-class'] ?? spec.storageClassName ?? '';
}

function accessModes(modes: readonly string[] = []): string {
  return Object.entries(ACCESS_MODES)
    .flatMap(([mode, short]) => (modes.includes(mode) ? short : []))
    .join(',');
}
