/** What the server adds to an object, and a `kubectl get -o yaml` dump therefore has. */
import { type FieldPath, isJsonObject, valueAt } from '../../kube/json';
import { removeFields } from '../../kube/manifest/edit';
import { readManifests } from '../../kube/manifest/read';
import type { JsonObject } from '../../kube/types';
import { LAST_APPLIED } from '../../kubectl/write/lastApplied';

const METADATA = [
  'uid',
  'resourceVersion',
  'generation',
  'creationTimestamp',
  'deletionTimestamp',
  'deletionGracePeriodSeconds',
  'selfLink',
  'managedFields',
  'ownerReferences',
];
const ANNOTATIONS = [LAST_APPLIED, 'deployment.kubernetes.io/revision'];
const JOB_LABELS = ['controller-uid', 'job-name'].flatMap((name) => [name, `batch.kubernetes.io/${name}`]);

function serverFieldsOf(object: JsonObject): FieldPath[] {
  const has = (path: FieldPath): boolean => valueAt(object, path) !== undefined;
  const paths: FieldPath[] = [
    ['status'],
    ...METADATA.map((name) => ['metadata', name]),
    ...ANNOTATIONS.map((name) => ['metadata', 'annotations', name]),
  ];
  if (['uid', 'resourceVersion', 'creationTimestamp'].some((name) => valueAt(object, ['metadata', name]))) {
    paths.push(['metadata', 'finalizers']);
    if (object.kind === 'Pod') paths.push(['spec', 'nodeName'], ['spec', 'priority'], ['spec', 'preemptionPolicy']);
    if (object.kind === 'PersistentVolumeClaim') paths.push(['spec', 'volumeName']);
    if (object.kind === 'Service' && valueAt(object, ['spec', 'clusterIP']) !== 'None')
      paths.push(['spec', 'clusterIP'], ['spec', 'clusterIPs']);
    if (object.kind === 'Job' && !valueAt(object, ['spec', 'manualSelector'])) {
      const holders = [['metadata'], ['spec', 'template', 'metadata']];
      paths.push(
        ['spec', 'selector'],
        ...holders.flatMap((holder) => JOB_LABELS.map((name) => [...holder, 'labels', name])),
      );
    }
  }
  return paths.filter(has);
}

/** A copy, if there is anything to drop. */
export function dropServerFields(dump: JsonObject): JsonObject {
  const paths = serverFieldsOf(dump);
  const object = paths.length > 0 ? structuredClone(dump) : dump;
  for (const path of paths) {
    const holder = valueAt(object, path.slice(0, -1));
    if (isJsonObject(holder)) delete holder[String(path.at(-1))];
  }
  return object;
}

/** For a dump that is to be applied: its old resourceVersion and uid would make the API refuse it. */
export function withoutServerFields(text: string): string {
  const isDump = (value: JsonObject): boolean =>
    ['uid', 'resourceVersion'].some((name) => valueAt(value, ['metadata', name]));
  const paths = readManifests(text).documents.map(({ value }) => (isDump(value) ? serverFieldsOf(value) : []));
  return removeFields(text, paths);
}
