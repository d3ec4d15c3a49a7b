import type { PodSpec } from '../../../kube/types';
import { field, labelPairs, type Lines, listField, section, sectionOrNone } from './lines';

type Volume = NonNullable<PodSpec['volumes']>[number];

/** `step` is the indentation of each level: 2 in a Pod, 1 in a template. */
export function volumes(spec: PodSpec, step: number): Lines {
  const described = spec.volumes?.map((volume) => section(volume.name, source(volume), step));
  return sectionOrNone('Volumes', described, step);
}

function typed(type: string, fields: Record<string, string | boolean | number | undefined>): Lines {
  return [field('Type', type), Object.entries(fields).map(([label, value]) => field(label, value ?? ''))];
}

function source(volume: Volume): Lines {
  const {
    emptyDir,
    configMap,
    secret,
    hostPath,
    persistentVolumeClaim: claim,
    nfs,
    csi,
    downwardAPI,
    projected,
  } = volume;
  if (emptyDir) {
    return typed("EmptyDir (a temporary directory that shares a pod's lifetime)", {
      Medium: emptyDir.medium,
      SizeLimit: emptyDir.sizeLimit ?? '<unset>',
    });
  }
  if (configMap) {
    return typed('ConfigMap (a volume populated by a ConfigMap)', {
      Name: configMap.name,
      Optional: !!configMap.optional,
    });
  }
  if (secret) {
    return typed('Secret (a volume populated by a Secret)', {
      SecretName: secret.secretName,
      Optional: !!secret.optional,
    });
  }
  if (hostPath)
    return typed('HostPath (bare host directory volume)', { Path: hostPath.path, HostPathType: hostPath.type });
  if (claim) {
    return typed('PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)', {
      ClaimName: claim.claimName,
      ReadOnly: !!claim.readOnly,
    });
  }
  if (nfs) {
    return typed('NFS (an NFS mount that lasts the lifetime of a pod)', {
      Server: nfs.server,
      Path: nfs.path,
      ReadOnly: !!nfs.readOnly,
    });
  }
  if (csi) {
    const attributes = labelPairs(csi.volumeAttributes).map((pair) => `    ${pair}`);
    return [
      typed('CSI (a Container Storage Interface (CSI) volume source)', {
        Driver: csi.driver,
        FSType: csi.fsType,
        ReadOnly: !!csi.readOnly,
      }),
      listField('VolumeAttributes', attributes),
    ];
  }
  if (downwardAPI) {
    const items = downwardAPI.items?.map(
      ({ fieldRef, resourceFieldRef, path }) => `${fieldRef?.fieldPath ?? resourceFieldRef?.resource} -> ${path}`,
    );
    return [field('Type', 'DownwardAPI (a volume populated by information about the pod)'), section('Items', items)];
  }
  if (!projected) return '<unknown>';
  return [
    field('Type', 'Projected (a volume that contains injected data from multiple sources)'),
    projected.sources?.map((part) => [
      part.secret && [field('SecretName', part.secret.name), field('Optional', !!part.secret.optional)],
      part.configMap && [field('ConfigMapName', part.configMap.name), field('Optional', !!part.configMap.optional)],
      part.downwardAPI && field('DownwardAPI', true),
      field('TokenExpirationSeconds', part.serviceAccountToken?.expirationSeconds),
    ]),
  ];
}
