import { type ApiError, forbidden, invalid, joinMessages, notFound } from '../../kube/errors';
import { qosClass } from '../../kube/podResources';
import { isKind, type KubeObject, type Labels, type LimitRange, type PodSpec, type PodStatus } from '../../kube/types';
import { validate } from '../../kube/validate';
import type { Cluster } from '../cluster';
import { applyLimitDefaults, claimViolations, limitViolations } from './limitRanges';
import { withPodDefaults } from './podDefaults';
import { Quotas } from './quotas';
import { podUsage, usageOf } from './quotaUsage';

interface Admitted {
  spec: PodSpec;
  status: PodStatus;
  annotations: Labels | undefined;
  refuse?: (name: string, prefix: string) => ApiError;
}

/** The last step of the write path: what the cluster adds to a new object, and what it refuses although it is valid. */
export class Admission {
  private readonly quotas: Quotas;
  /** Pods of one template get the same answer until something that it depends on changes. */
  private answers = new WeakMap<PodSpec, Admitted>();

  constructor(private readonly cluster: Cluster) {
    this.quotas = new Quotas(cluster);
    for (const kind of ['LimitRange', 'PriorityClass', 'ServiceAccount']) {
      cluster.store.table(kind).watch(() => (this.answers = new WeakMap()));
    }
  }

  /** Any object but a Pod. Throws if it is refused. */
  admit(object: KubeObject): void {
    const { kind, metadata } = object;
    if (metadata.namespace === undefined) return;
    this.checkNamespace(kind, metadata.namespace, metadata.name);
    const outOfRange = isKind(object, 'PersistentVolumeClaim')
      ? claimViolations(object, this.rangesIn(metadata.namespace))
      : [];
    const refusal = joinMessages(outOfRange) || this.quotas.refusal(metadata.namespace, () => usageOf(object));
    if (refusal) throw forbidden(kind, metadata.name, refusal);
  }

  /** The spec and first status that a new Pod gets. Throws if it is refused. The first checks come before a name is made from its `prefix`. */
  admitPod(namespace: string, name: string, given: PodSpec, prefix = name): Admitted {
    this.checkNamespace('Pod', namespace, prefix);
    let answer = this.answers.get(given);
    if (!answer) this.answers.set(given, (answer = this.consider(namespace, name, given)));
    const { spec, refuse } = answer;
    if (refuse) throw refuse(name, prefix);
    const refusal = this.quotas.refusal(namespace, () => podUsage(spec), spec);
    if (refusal) throw forbidden('Pod', name, refusal);
    return answer;
  }

  private checkNamespace(kind: string, namespace: string, name: string): void {
    const entry = this.cluster.store.table('Namespace').get('', namespace);
    if (!entry) throw notFound('Namespace', namespace);
    if (entry.object.metadata.deletionTimestamp) {
      throw forbidden(
        kind,
        name,
        `unable to create new content in namespace ${namespace} because it is being terminated`,
      );
    }
  }

  private rangesIn(namespace: string): LimitRange[] {
    return this.cluster.store
      .table('LimitRange')
      .list(namespace)
      .map(({ object }) => object);
  }

  private consider(namespace: string, name: string, given: PodSpec): Admitted {
    const { store } = this.cluster;
    const accountName = given.serviceAccountName ?? 'default';
    const account = store.table('ServiceAccount').get(namespace, accountName)?.object;
    const { priorityClassName } = given;
    const priorityClass = store
      .table('PriorityClass')
      .list()
      .find((entry) => (priorityClassName ? entry.name === priorityClassName : entry.object.globalDefault))?.object;
    const ranges = this.rangesIn(namespace);
    const spec = withPodDefaults(name, given, account, priorityClass);
    const annotations = applyLimitDefaults(spec, ranges);
    const admitted: Admitted = { spec, annotations, status: { phase: 'Pending', qosClass: qosClass(spec) } };

    if (!account) {
      const why = `error looking up service account ${namespace}/${accountName}: serviceaccount "${accountName}" not found`;
      return { ...admitted, refuse: (_name, prefix) => forbidden('Pod', prefix, why) };
    }
    if (priorityClassName && !priorityClass) {
      const why = `no PriorityClass with name ${priorityClassName} was found`;
      return { ...admitted, refuse: (_name, prefix) => forbidden('Pod', prefix, why) };
    }
    if (ranges.length === 0) return admitted;
    // A default limit can end up below the container's own request.
    const causes = validate({ apiVersion: 'v1', kind: 'Pod', metadata: { name, namespace }, spec });
    if (causes.length > 0) return { ...admitted, refuse: (podName) => invalid('Pod', podName, causes) };
    const violations = limitViolations(spec, ranges);
    if (violations.length === 0) return admitted;
    return { ...admitted, refuse: (podName) => forbidden('Pod', podName, joinMessages(violations)) };
  }
}
