import type { KubeObject } from '../kube/types';
import type { Cluster } from './cluster';
import { hashText } from './core/random';

const SYSTEM_NAMESPACES = ['default', 'kube-node-lease', 'kube-public', 'kube-system'];
const SYSTEM_PRIORITIES = { 'system-cluster-critical': 2_000_000_000, 'system-node-critical': 2_000_001_000 };

function install(cluster: Cluster, object: KubeObject & Record<string, unknown>): void {
  const { name, namespace } = object.metadata;
  if (cluster.store.table(object.kind).get(namespace ?? '', name)) return;
  cluster.store.insert(object, hashText(`${object.kind}/${namespace}/${name}`) >>> 2);
}

/** What the Pods of a namespace need. It comes back when it is deleted. */
function furnish(cluster: Cluster, namespace: string): void {
  if (cluster.store.table('Namespace').get('', namespace)?.object.status.phase !== 'Active') return;
  install(cluster, { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default', namespace } });
  const data = { 'ca.crt': '-----BEGIN CERTIFICATE-----\nsimulated\n-----END CERTIFICATE-----\n' };
  const annotations = { 'kubernetes.io/description': 'The certificate with which Pods check the API server.' };
  install(cluster, {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'kube-root-ca.crt', namespace, annotations },
    data,
  });
}

/** Makes the namespaces, priority classes and Service that every cluster has. */
export function installNamespaces(cluster: Cluster): void {
  const { clock, store } = cluster;
  store.table('Namespace').watch(({ name }, before) => {
    if (!before) furnish(cluster, name);
  });
  for (const kind of ['ConfigMap', 'ServiceAccount']) {
    store.table(kind).watch(({ removed, namespace }) => {
      if (removed) clock.after(cluster.timing.controllerMs, () => furnish(cluster, namespace));
    });
  }
  for (const [name, value] of Object.entries(SYSTEM_PRIORITIES)) {
    const metadata = { name, generation: 1 };
    install(cluster, {
      apiVersion: 'scheduling.k8s.io/v1',
      kind: 'PriorityClass',
      metadata,
      value,
      preemptionPolicy: 'PreemptLowerPriority',
    });
  }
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
