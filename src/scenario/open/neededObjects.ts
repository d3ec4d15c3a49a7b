/** The objects that manifests count on and may not bring: without them a healthy workload would stall. */
import { kindInfo } from '../../kube/kinds';
import { checkServiceName } from '../../kube/names';
import { podTemplateOf } from '../../kube/podTemplate';
import { matchesSelector } from '../../kube/selector';
import { isKind, type JsonObject, type KubeObject, type PodSpec, type Service } from '../../kube/types';
import { runsJobs } from '../../kube/workloadKinds';
import { neededNeighbours } from './neededNeighbours';

export interface Need {
  kind: string;
  namespace: string;
  name: string;
  /** The keys that are read from a ConfigMap or Secret. */
  keys?: string[];
  spec?: JsonObject;
}

const CLAIM_SPEC = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };

export function namespaceOf({ kind, metadata }: KubeObject): string {
  return kindInfo(kind).namespaced ? metadata.namespace || 'default' : '';
}

/** Namespaces come first. Whether one of these exists already is for the caller to see. */
export function neededObjects(objects: readonly KubeObject[]): Need[] {
  const needs = new Map<string, { need: Need; keys: Set<string> }>();
  const add = (need: Need): void => {
    const id = `${need.kind}/${need.namespace}/${need.name}`;
    const keys = needs.get(id)?.keys ?? new Set();
    for (const key of need.keys ?? []) keys.add(key);
    needs.set(id, { need, keys });
  };
  const services = objects.filter((object) => isKind(object, 'Service'));
  for (const name of objects.map(namespaceOf)) if (name) add({ kind: 'Namespace', namespace: '', name });
  for (const object of objects) {
    const spec = podTemplateOf(object)?.spec;
    if (!spec) continue;
    for (const need of neededByPods(spec, object)) add({ ...need, namespace: namespaceOf(object) });
    if (spec.priorityClassName) add({ kind: 'PriorityClass', namespace: '', name: spec.priorityClassName });
    neededNeighbours(object, objects).forEach(add);
    const service = neededService(object, spec, services, objects);
    if (service) add(service);
  }
  return [...needs.values()].map(({ need, keys }) => (keys.size > 0 ? { ...need, keys: [...keys] } : need));
}

export function objectFor({ kind, namespace, name, keys = [], spec }: Need): JsonObject {
  const values = Object.fromEntries(keys.map((key) => [key, 'placeholder']));
  return {
    apiVersion: kindInfo(kind).apiVersion,
    kind,
    metadata: { name, ...(namespace && { namespace }) },
    ...(spec && { spec }),
    ...(keys.length > 0 && { [kind === 'Secret' ? 'stringData' : 'data']: values }),
  };
}

interface Source {
  name?: string;
  optional?: boolean;
  key?: string;
  items?: { key: string }[];
}

function neededByPods(spec: PodSpec, owner: KubeObject): Omit<Need, 'namespace'>[] {
  const needs: Omit<Need, 'namespace'>[] = [];
  const read = (kind: string, source: Source | undefined): void => {
    if (!source?.name || source.optional) return;
    needs.push({ kind, name: source.name, keys: source.key ? [source.key] : source.items?.map(({ key }) => key) });
  };
  for (const { env = [], envFrom = [] } of [...(spec.initContainers ?? []), ...spec.containers]) {
    for (const { valueFrom } of env) {
      read('ConfigMap', valueFrom?.configMapKeyRef);
      read('Secret', valueFrom?.secretKeyRef);
    }
    for (const { configMapRef, secretRef } of envFrom) {
      read('ConfigMap', configMapRef);
      read('Secret', secretRef);
    }
  }
  const ownClaims = isKind(owner, 'StatefulSet') ? owner.spec.volumeClaimTemplates : undefined;
  for (const { name, configMap, secret, projected, persistentVolumeClaim: claim } of spec.volumes ?? []) {
    read('ConfigMap', configMap);
    read('Secret', secret && { ...secret, name: secret.secretName });
    for (const source of projected?.sources ?? []) {
      read('ConfigMap', source.configMap);
      read('Secret', source.secret);
    }
    if (claim && !ownClaims?.some(({ metadata }) => metadata.name === name))
      needs.push({ kind: 'PersistentVolumeClaim', name: claim.claimName, spec: CLAIM_SPEC });
  }
  const account = spec.serviceAccountName ?? spec.serviceAccount;
  if (account && account !== 'default') needs.push({ kind: 'ServiceAccount', name: account });
  return needs;
}

/** The port that the Pod says it listens on, by declaring it or by being probed on it. */
function declaredPort({ containers }: Pick<PodSpec, 'containers'>): number | string | undefined {
  const declared = containers.flatMap(({ ports = [] }) => ports).find(({ protocol = 'TCP' }) => protocol === 'TCP');
  const probes = containers.flatMap((each) => [each.readinessProbe, each.livenessProbe, each.startupProbe]);
  return (
    declared?.containerPort ??
    probes.map((probe) => (probe?.httpGet ?? probe?.tcpSocket ?? probe?.grpc)?.port).find(Boolean)
  );
}

function neededService(
  workload: KubeObject,
  spec: PodSpec,
  allServices: readonly Service[],
  objects: readonly KubeObject[],
): Need | undefined {
  const labels = podTemplateOf(workload)?.metadata?.labels;
  if (!labels || runsJobs(workload.kind)) return undefined;
  const namespace = namespaceOf(workload);
  const services = allServices.filter((each) => namespaceOf(each) === namespace);
  if (services.some(({ spec: { selector } }) => selector && sharesLabel(selector, labels, objects))) return undefined;

  // A lone Deployment that just runs its image is taken to be a web server, though it names no port.
  const runsImage = spec.containers.some(({ command = [], args = [] }) =>
    /^$|\bexec\b/.test([...command, ...args].join(' ')),
  );
  const port =
    declaredPort(spec) ?? (workload.kind === 'Deployment' && runsImage && services.length === 0 ? 80 : undefined);
  if (port === undefined) return undefined;
  const headless = isKind(workload, 'StatefulSet') ? workload.spec.serviceName : undefined;
  const name = headless || workload.metadata.name;
  if (checkServiceName(name ?? '').length > 0) return undefined;
  const selector = (workload.spec as { selector?: { matchLabels?: JsonObject } }).selector?.matchLabels ?? labels;
  const ports = [{ port: typeof port === 'number' ? port : 80, targetPort: port }];
  return { kind: 'Service', namespace, name, spec: { selector, ports, ...(headless && { clusterIP: 'None' }) } };
}

/** It selects these Pods or, as in blue/green, their twins: Pods that it selects, and that differ in one label. */
function sharesLabel(
  matchLabels: Record<string, string>,
  labels: Record<string, string>,
  objects: readonly KubeObject[],
): boolean {
  if (matchesSelector({ matchLabels }, labels)) return true;
  const wanted = Object.entries(matchLabels);
  const isTwin = wanted.length > 1 && wanted.filter(([key, value]) => labels[key] !== value).length === 1;
  return isTwin && objects.some((object) => matchesSelector({ matchLabels }, podTemplateOf(object)?.metadata?.labels));
}
