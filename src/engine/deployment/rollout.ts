import type { Deployment, Labels, ReplicaSet } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { Entry } from '../core/entry';
import type { Action, Bounds, Resize } from '../decisions';
import { dependentsOf } from '../ownership';
import { revisionNumber, templateIdentity } from '../revisions';
import { boundsOf } from './bounds';

export type ReplicaSetEntry = Entry<ReplicaSet>;

export const DESIRED_REPLICAS = 'deployment.kubernetes.io/desired-replicas';
export const MAX_REPLICAS = 'deployment.kubernetes.io/max-replicas';

export function wanted(set: ReplicaSetEntry): number {
  return set.object.spec.replicas;
}

/** Pods that a ReplicaSet has been told to drop do not count, even before its status has caught up. */
export function available(set: ReplicaSetEntry): number {
  return Math.min(wanted(set), set.object.status.availableReplicas ?? 0);
}

export function sum(sets: readonly ReplicaSetEntry[], count: (set: ReplicaSetEntry) => number): number {
  return sets.reduce((total, set) => total + count(set), 0);
}

function isEmpty({ object: { spec, status }, dependents }: ReplicaSetEntry): boolean {
  return spec.replicas === 0 && status.replicas === 0 && !status.conditions && !dependents?.size;
}

/** A Deployment and its ReplicaSets, as one pass of the controller sees and changes them. */
export class Rollout {
  readonly spec: Deployment['spec'];
  readonly bounds: Bounds;
  /** Every ReplicaSet but the new one, oldest first. A Deployment that never completes may have hundreds. */
  readonly history: ReplicaSetEntry[];
  /** These two leave out the old ones that are empty, and so count for nothing. Oldest first. */
  readonly allSets: ReplicaSetEntry[];
  readonly oldSets: ReplicaSetEntry[];
  /** The one whose template is the Deployment's, if it exists yet. */
  newSet: ReplicaSetEntry | undefined;
  /** Whether this pass made it. */
  createdNewSet = false;
  /** How often the name of a new ReplicaSet has been taken by one that is not the Deployment's. */
  collisions: number;

  constructor(
    readonly cluster: Cluster,
    readonly deployment: Entry<Deployment>,
  ) {
    this.spec = deployment.object.spec;
    this.collisions = deployment.object.status.collisionCount ?? 0;
    this.bounds = boundsOf(this.spec);
    const sets = dependentsOf(deployment, 'ReplicaSet').sort((a, b) => a.id - b.id);
    const identity = templateIdentity(this.spec.template);
    this.newSet = sets.find((set) => templateIdentity(set.object.spec.template) === identity);
    this.history = sets.filter((set) => set !== this.newSet);
    this.allSets = sets.filter((set) => set === this.newSet || !isEmpty(set));
    this.oldSets = this.allSets.filter((set) => set !== this.newSet);
  }

  /** What the Deployment wanted when a ReplicaSet was last sized: how a later scaling is noticed and shared out. */
  sizeAnnotations(): Labels {
    return { [DESIRED_REPLICAS]: String(this.bounds.replicas), [MAX_REPLICAS]: String(this.bounds.ceiling) };
  }

  resize(set: ReplicaSetEntry, to: number, explain: (resize: Resize) => Action): void {
    const { metadata, spec } = set.object;
    const from = spec.replicas;
    const sizes = this.sizeAnnotations();
    const noted =
      metadata.annotations?.[DESIRED_REPLICAS] === sizes[DESIRED_REPLICAS] &&
      metadata.annotations?.[MAX_REPLICAS] === sizes[MAX_REPLICAS];
    if (from === to && noted) return;
    this.cluster.store.update(set, {
      ...set.object,
      metadata: {
        ...metadata,
        annotations: noted ? metadata.annotations : { ...metadata.annotations, ...sizes },
        generation: (metadata.generation ?? 0) + (from === to ? 0 : 1),
      },
      spec: { ...spec, replicas: to },
    });
    if (!this.allSets.includes(set)) for (const sets of [this.allSets, this.oldSets]) sets.push(set);
    if (from !== to) this.announce(set, from, explain);
  }

  announce(set: ReplicaSetEntry, from: number, explain: (resize: Resize) => Action): void {
    const { decisions, events } = this.cluster;
    const to = wanted(set);
    decisions.act(this.deployment, explain({ replicaSet: set.name, revision: revisionNumber(set.object), from, to }));
    if (from === to) return;
    const message = `Scaled ${to > from ? 'up' : 'down'} replica set ${set.name} from ${from} to ${to}`;
    events.from('deployment-controller')(this.deployment, 'ScalingReplicaSet', message);
  }
}
