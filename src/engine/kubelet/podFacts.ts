/** What a running container could find out about itself: its environment and the files that are mounted into it. */
import { decodeBase64 } from '../../kube/base64';
import type { Container, Labels } from '../../kube/types';
import type { Store } from '../core/store';
import type { PodEntry } from '../pods/podEntry';

function dataOf(store: Store, pod: PodEntry, atMs: number, configMap?: string, secret?: string): Map<string, string> {
  const entry = store.table(secret ? 'Secret' : 'ConfigMap').get(pod.namespace, secret ?? configMap ?? '');
  const data: Labels = entry?.history.at(atMs)?.data ?? {};
  return new Map(Object.entries(data).map(([key, value]) => [key, secret ? decodeBase64(value) : value]));
}

function fieldOf({ object: { metadata, spec, status } }: PodEntry, path: string): string | undefined {
  const [, list, key = ''] = /^metadata\.(labels|annotations)\['(.*)'\]$/.exec(path) ?? [];
  const fields = list
    ? list === 'labels'
      ? metadata.labels
      : metadata.annotations
    : {
        'metadata.name': metadata.name,
        'metadata.namespace': metadata.namespace,
        'metadata.uid': metadata.uid,
        'spec.nodeName': spec.nodeName,
        'spec.serviceAccountName': spec.serviceAccountName,
        'status.hostIP': status.hostIP,
        'status.podIP': status.podIP,
      };
  return new Map(Object.entries(fields ?? {})).get(list ? key : path);
}

/** A container keeps the values that it started with, whatever happens to a ConfigMap or Secret later. */
export function environmentOf(
  store: Store,
  pod: PodEntry,
  container: Container,
  startedMs: number,
): Map<string, string> {
  const variables = new Map([
    ['PATH', '/bin'],
    ['HOSTNAME', pod.object.spec.hostname ?? pod.name],
  ]);
  for (const { prefix = '', configMapRef, secretRef } of container.envFrom ?? []) {
    for (const [key, value] of dataOf(store, pod, startedMs, configMapRef?.name, secretRef?.name)) {
      variables.set(prefix + key, value);
    }
  }
  for (const { name, value = '', valueFrom } of container.env ?? []) {
    const { fieldRef, configMapKeyRef, secretKeyRef } = valueFrom ?? {};
    const key = (configMapKeyRef ?? secretKeyRef)?.key ?? '';
    const found = fieldRef
      ? fieldOf(pod, fieldRef.fieldPath)
      : dataOf(store, pod, startedMs, configMapKeyRef?.name, secretKeyRef?.name).get(key);
    const text = valueFrom
      ? found
      : value.replace(/\$\((\w+)\)/g, (whole, other: string) => variables.get(other) ?? whole);
    if (text !== undefined) variables.set(name, text);
  }
  return variables;
}

/** Unlike the environment, a mounted ConfigMap or Secret follows changes, unless it is mounted by `subPath`. */
export function mountedFile(
  store: Store,
  pod: PodEntry,
  container: Container,
  path: string,
  times: { startedMs: number; atMs: number },
): string | undefined {
  for (const { name, mountPath, subPath } of container.volumeMounts ?? []) {
    const folder = mountPath.replace(/\/?$/, '/');
    const file = subPath ? path === mountPath && subPath : path.startsWith(folder) && path.slice(folder.length);
    const { configMap, secret } = pod.object.spec.volumes?.find((volume) => volume.name === name) ?? {};
    if (!file) continue;
    const key = (configMap ?? secret)?.items?.find((item) => item.path === file)?.key ?? file;
    return dataOf(store, pod, subPath ? times.startedMs : times.atMs, configMap?.name, secret?.secretName).get(key);
  }
  return undefined;
}
