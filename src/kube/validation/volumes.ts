import { checkDnsLabel } from '../names';
import { fieldsOf } from '../schema/schema';
import type { Container, PodSpec } from '../types';
import { checkNoBacksteps, checkRelativePath } from './formats';
import type { Report } from './report';
import { validateClaimSpec } from './resources';

type Volume = NonNullable<PodSpec['volumes']>[number];

/** In the order in which the server looks for a volume's source. It comes to any others later. */
const COMMON_SOURCES = ['emptyDir', 'hostPath', 'secret', 'nfs', 'persistentVolumeClaim', 'downwardAPI', 'configMap'];

function validateMode(mode: number | undefined, report: Report): void {
  if (mode !== undefined && (mode < 0 || mode > 0o777)) {
    report.invalid(mode, 'must be a number between 0 and 0777 (octal), both inclusive');
  }
}

function validateFiles({ defaultMode, items }: NonNullable<Volume['secret']>, report: Report): void {
  validateMode(defaultMode, report.at('defaultMode'));
  report.at('items').each(items, ({ key, path, mode }, item) => {
    item.at('key').requiredFormat(key);
    item.at('path').requiredFormat(path, checkRelativePath);
    validateMode(mode, item.at('mode'));
  });
}

function validateSource(source: string, volume: Volume, report: Report): void {
  const { hostPath, secret, nfs, persistentVolumeClaim, configMap, ephemeral } = volume;
  if (source === 'hostPath') {
    report.at('path').requiredFormat(hostPath?.path, checkNoBacksteps);
    const types = fieldsOf({ form: 'struct', name: 'HostPathVolumeSource' }).get('type')?.type;
    if (types?.form === 'scalar') report.at('type').oneOf(hostPath?.type, '', ...(types.choices ?? []));
  } else if (source === 'secret' && secret) {
    report.at('secretName').requiredFormat(secret.secretName);
    validateFiles(secret, report);
  } else if (source === 'configMap' && configMap) {
    report.at('name').requiredFormat(configMap.name);
    validateFiles(configMap, report);
  } else if (source === 'nfs' && nfs) {
    report.at('server').requiredFormat(nfs.server);
    report.at('path').requiredFormat(nfs.path);
    if (!nfs.path.startsWith('/')) report.at('path').invalid(nfs.path, 'must be an absolute path');
  } else if (source === 'persistentVolumeClaim') {
    report.at('claimName').requiredFormat(persistentVolumeClaim?.claimName);
  } else if (source === 'ephemeral') {
    if (!ephemeral?.volumeClaimTemplate) report.at('volumeClaimTemplate').required();
    else validateClaimSpec(ephemeral.volumeClaimTemplate.spec, report.at('volumeClaimTemplate.spec'));
  }
}

/** Returns the names of the sound volumes, which are the only ones that a container may mount. */
export function validateVolumes(volumes: Volume[] | undefined, report: Report): Set<string> {
  const sound = new Set<string>();
  report.each(volumes, (volume, item) => {
    const before = report.errors.length;
    const sources = new Set([...COMMON_SOURCES.filter((name) => name in volume), ...Object.keys(volume)]);
    const [source = '', ...others] = [...sources].filter((name) => name !== 'name');
    validateSource(source, volume, item.at(source));
    for (const other of others) item.at(other).forbidden('may not specify more than 1 volume type');
    item.at('name').requiredFormat(volume.name, checkDnsLabel);
    if (sound.has(volume.name)) item.at('name').duplicate(volume.name);
    if (report.errors.length === before) sound.add(volume.name);
  });
  return sound;
}

export function validateMounts(mounts: Container['volumeMounts'], volumes: Set<string>, report: Report): void {
  const paths = new Set<string>();
  report.each(mounts, ({ name, mountPath, subPath }, item) => {
    item.at('name').requiredFormat(name);
    if (!volumes.has(name)) item.at('name').add('Not found', JSON.stringify(name));
    item.at('mountPath').requiredFormat(mountPath);
    if (paths.has(mountPath)) item.at('mountPath').invalid(mountPath, 'must be unique');
    paths.add(mountPath);
    report.at('subPath').format(subPath, checkRelativePath);
  });
}
