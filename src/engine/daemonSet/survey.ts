import type { Cluster } from '../cluster';
import type { RevisionEntry } from '../controllerRevisions';
import { getOrAdd, memo } from '../core/memo';
import type { PodEntry } from '../pods/podEntry';
import { isActive } from '../pods/podTracker';
import { claimOn, daemonTemplate, nodeOf } from './daemonPod';
import type { Slot } from './daemonUpdate';

export interface Survey {
  slots: Slot[];
  /** Pods on nodes that should have none, and second Pods of one revision on a node. */
  strays: PodEntry[];
  misscheduled: number;
}

interface Site {
  /** Missing on a node that should get no Pod. */
  slot?: Slot;
  strays: PodEntry[];
  misscheduled: boolean;
}

const isStaying = (pod: PodEntry): boolean => !pod.object.metadata.deletionTimestamp;

/** Where one DaemonSet's Pods are. Only nodes on which something has changed are looked at again. */
export class Surveyor {
  /** By node name, oldest first. */
  private readonly pods = new Map<string, PodEntry[]>();
  private readonly sites = new Map<string, Site>();
  private readonly changed = new Set<string>();
  /** As first seen, so that a Pod which was adopted before it had a node is not listed twice. */
  private readonly nodeOf = memo((pod: PodEntry) => nodeOf(pod.object.spec));
  private surveyedFor: RevisionEntry | undefined = undefined;

  constructor(private readonly cluster: Cluster) {}

  note(pod: PodEntry, belongs: boolean): void {
    const node = this.nodeOf(pod);
    const pods = getOrAdd(this.pods, node, () => []);
    if (pods.includes(pod) !== belongs)
      this.pods.set(node, belongs ? [...pods, pod] : pods.filter((other) => other !== pod));
    this.changed.add(node);
  }

  nodesChanged(): void {
    this.surveyedFor = undefined;
  }

  survey(latest: RevisionEntry): Survey {
    const { sites, changed } = this;
    if (latest !== this.surveyedFor) {
      this.surveyedFor = latest;
      sites.clear();
      // Filled afresh, so that the sites come in the order of the nodes.
      changed.clear();
      for (const { name } of this.cluster.nodes.list) changed.add(name);
      for (const name of this.pods.keys()) changed.add(name);
    }
    for (const node of changed) sites.set(node, this.look(node, latest));
    changed.clear();

    const survey: Survey = { slots: [], strays: [], misscheduled: 0 };
    for (const { slot, strays, misscheduled } of sites.values()) {
      if (slot) survey.slots.push(slot);
      if (strays.length > 0) survey.strays.push(...strays);
      if (misscheduled) survey.misscheduled++;
    }
    return survey;
  }

  private look(name: string, latest: RevisionEntry): Site {
    const pods = this.pods.get(name) ?? [];
    const node = this.cluster.nodes.get(name);
    const claim = node ? claimOn(daemonTemplate(latest).spec, node) : 'unwanted';
    if (claim === 'unwanted' || claim === 'tolerated') {
      const strays = claim === 'unwanted' ? pods.filter(isStaying) : [];
      return { strays, misscheduled: node !== undefined && pods.length > 0 };
    }
    const slot: Slot = { node: name, pods, fresh: undefined, outdated: undefined };
    const strays: PodEntry[] = [];
    for (const pod of pods) {
      const standing = pod.standing.latest;
      const place = standing?.revision === latest ? 'fresh' : 'outdated';
      if (isActive(standing?.stage) && !slot[place]) slot[place] = pod;
      else if (isStaying(pod)) strays.push(pod);
    }
    return { slot, strays, misscheduled: false };
  }
}
