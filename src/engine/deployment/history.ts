import type { Labels, ReplicaSet } from '../../kube/types';
import { orRefusal } from '../api/refusal';
import { mix } from '../core/random';
import type { Action, Resize } from '../decisions';
import { ownedBy } from '../ownership';
import { REVISION, revisionNumber, TEMPLATE_HASH, templateHash, withLabels } from '../revisions';
import { DESIRED_REPLICAS, MAX_REPLICAS, type ReplicaSetEntry, type Rollout, wanted } from './rollout';

const FORMER_REVISIONS = 'deployment.kubernetes.io/revision-history';
const NOT_COPIED = new Set([
  'kubectl.kubernetes.io/last-applied-configuration',
  REVISION,
  FORMER_REVISIONS,
  DESIRED_REPLICAS,
  MAX_REPLICAS,
]);

/** The new ReplicaSet takes on the Deployment's annotations, which is how a revision gets its change-cause. */
function inheritedAnnotations({ deployment }: Rollout): [string, string][] {
  const annotations = deployment.object.metadata.annotations ?? {};
  return Object.entries(annotations).filter(([key]) => !NOT_COPIED.has(key));
}

function nextRevision({ history }: Rollout): number {
  return history.reduce((highest, set) => Math.max(highest, revisionNumber(set.object)), 0) + 1;
}

export function createNewSet(rollout: Rollout, replicas: number, explain: (resize: Resize) => Action): ReplicaSetEntry {
  const { cluster, deployment, spec } = rollout;
  const revision = nextRevision(rollout);
  const hash = unusedHash(rollout);
  const template = withLabels(spec.template, { [TEMPLATE_HASH]: hash });
  const annotations = {
    ...Object.fromEntries(inheritedAnnotations(rollout)),
    ...rollout.sizeAnnotations(),
    [REVISION]: String(revision),
  };
  const object: ReplicaSet = {
    apiVersion: 'apps/v1',
    kind: 'ReplicaSet',
    metadata: {
      name: `${deployment.name}-${hash}`,
      namespace: deployment.namespace,
      labels: template.metadata?.labels,
      annotations,
      ownerReferences: ownedBy(deployment),
      generation: 1,
    },
    spec: {
      replicas,
      minReadySeconds: spec.minReadySeconds,
      selector: { ...spec.selector, matchLabels: { ...spec.selector.matchLabels, [TEMPLATE_HASH]: hash } },
      template,
    },
    status: { replicas: 0 },
  };
  // Keyed by revision and not by hash, so that a what-if on the template keeps the Pods' suffixes and delays.
  const set = cluster.store.insert(object, mix(deployment.key, revision));
  rollout.newSet = set;
  rollout.createdNewSet = true;
  rollout.allSets.push(set);
  rollout.announce(set, 0, explain);
  noteRevision(rollout, revision);
  return set;
}

export function refusalOfNewSet(rollout: Rollout): string | undefined {
  const { cluster, deployment } = rollout;
  const metadata = { name: `${deployment.name}-${unusedHash(rollout)}`, namespace: deployment.namespace };
  const refusal = orRefusal(() => cluster.admission.admit({ apiVersion: 'apps/v1', kind: 'ReplicaSet', metadata }));
  return refusal ? `Failed to create new replica set "${metadata.name}": ${refusal.message}` : undefined;
}

function unusedHash(rollout: Rollout): string {
  const { cluster, deployment, spec } = rollout;
  for (; ; rollout.collisions++) {
    const hash = templateHash(spec.template, rollout.collisions);
    if (!cluster.store.table('ReplicaSet').get(deployment.namespace, `${deployment.name}-${hash}`)) return hash;
  }
}

/** Going back to an old template reuses its ReplicaSet under a new number: undoing 5 to 4 leaves revisions 5 and 6. */
export function refreshNewSet(rollout: Rollout, set: ReplicaSetEntry): void {
  const { cluster, deployment } = rollout;
  const { metadata, spec } = set.object;
  const formerRevision = revisionNumber(set.object);
  const revision = Math.max(formerRevision, nextRevision(rollout));
  const changes: Labels = Object.fromEntries(
    inheritedAnnotations(rollout).filter(([key, value]) => metadata.annotations?.[key] !== value),
  );
  if (revision > formerRevision) {
    changes[REVISION] = String(revision);
    const earlier = metadata.annotations?.[FORMER_REVISIONS];
    if (formerRevision > 0) changes[FORMER_REVISIONS] = earlier ? `${earlier},${formerRevision}` : `${formerRevision}`;
    cluster.decisions.act(deployment, { rule: 'reuseReplicaSet', replicaSet: set.name, revision, formerRevision });
  }

  const { minReadySeconds } = rollout.spec;
  const specChanged = spec.minReadySeconds !== minReadySeconds;
  if (specChanged || Object.keys(changes).length > 0) {
    const generation = (metadata.generation ?? 0) + (specChanged ? 1 : 0);
    cluster.store.update(set, {
      ...set.object,
      metadata: { ...metadata, generation, annotations: { ...metadata.annotations, ...changes } },
      spec: { ...spec, minReadySeconds },
    });
  }
  noteRevision(rollout, revision);
}

function noteRevision({ cluster, deployment }: Rollout, revision: number): void {
  const { object } = deployment;
  if (revisionNumber(object) === revision) return;
  const annotations = { ...object.metadata.annotations, [REVISION]: String(revision) };
  cluster.store.update(deployment, { ...object, metadata: { ...object.metadata, annotations } });
}

/** Deletes the oldest empty ReplicaSets beyond `revisionHistoryLimit`. */
export function pruneHistory({ cluster, deployment, history, spec }: Rollout): void {
  const limit = spec.revisionHistoryLimit;
  if (history.length <= limit) return;
  const kept = history.filter((set) => !set.object.metadata.deletionTimestamp);
  kept.sort((a, b) => revisionNumber(a.object) - revisionNumber(b.object));
  for (const set of kept.slice(0, Math.max(0, kept.length - limit))) {
    if (wanted(set) > 0 || set.object.status.replicas > 0) continue;
    const revision = revisionNumber(set.object);
    cluster.decisions.act(deployment, { rule: 'pruneHistory', replicaSet: set.name, revision, limit });
    cluster.garbage.delete(set);
  }
}
