import type { KubeObject } from '../kube/types';
import type { Cluster } from './cluster';
import { hashText } from './core/random';

const SYSTEM_NAMESPACES = ['default', 'kube-node-lease', 'kube-public', 'kube-system'];

function install(cluster: Cluster, object: KubeObject & Record<string, unknown>): void {
  const { name, namespace } = object.metadata;
  cluster.store.insert(object, hashText(`${object.kind}/${namespace}/${name}`) >>> 2);
}

/** Makes the namespaces that every cluster has, and gives each namespace what its Pods need. */
export function installNamespaces(cluster: Cluster): void {
  cluster.store.table('Namespace').watch(({ name: namespace }, before) => {
    if (before) return;
    install(cluster, { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default', namespace } });
    const data = { 'ca.crt': '-----BEGIN CERTIFICATE-----\nsimulated\n-----END CERTIFICATE-----\n' };
    install(cluster, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'kube-root-ca.crt', namespace }, data });
  });
  for (const name of SYSTEM_NAMESPACES) {
    install(cluster, {
      apiVersion: 'v1',
      kind: 'Namespace',
      metadata: { name, labels: { 'kubernetes.io/metadata.name': name } },
      spec: { finalizers: ['kubernetes'] },
      status: { phase: 'Active' },
    });
  }
  const service = {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name: 'kubernetes', labels: { component: 'apiserver', provider: 'kubernetes' } },
    spec: { clusterIP: '10.96.0.1', ports: [{ name: 'https', port: 443, targetPort: 6443 }] },
  };
  cluster.api.create(service, { namespace: 'default' });
}
