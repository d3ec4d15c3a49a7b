import type { IntOrPercent, Pod, Service } from '../../kube/types';
import type { Timer } from '../core/clock';
import type { Entry } from '../core/entry';
import { Timeline } from '../core/timeline';
import type { PodEntry, Serving } from '../pods/podEntry';
import { type AppBehaviour, HEALTHY_APP } from '../world';

export type RequestOutcome = 'served' | 'noEndpoints' | 'notListening' | 'stopped' | 'overloaded' | 'appError';

/** A steady stream of requests that end in the same way. */
export interface Flow {
  /** The ReplicaSet or other revision of the Pods that it reaches. */
  revision: Entry | undefined;
  outcome: RequestOutcome;
  perSecond: number;
}

/** A Terminating Pod that is still Ready is `draining`: it gets requests only while no other Pod is ready. */
export type Tier = 'ready' | 'draining';

/** Routed Pods that treat a request alike. */
interface Group {
  tier: Tier;
  revision: Entry | undefined;
  app: AppBehaviour;
  serving: Serving;
  size: number;
}

/** The number of a port that is given by number or by the name that a container declares it under. */
export function portOn({ spec }: Pod, port: IntOrPercent | undefined): number | undefined {
  if (typeof port !== 'string') return port;
  return spec.containers.flatMap(({ ports = [] }) => ports).find(({ name }) => name === port)?.containerPort;
}

export function appOf(pod: PodEntry): AppBehaviour {
  return pod.worker?.front?.plan.app ?? HEALTHY_APP;
}

/** What kube-proxy's rules hold for one Service, which trails what its endpoints say. */
export class Route {
  readonly flows = new Timeline<readonly Flow[]>();
  /** Pods whose place in the endpoints has changed since the rules were last written. */
  readonly pending = new Map<PodEntry, Tier | undefined>();
  timer: Timer | undefined = undefined;
  writtenAtMs = -Infinity;
  private readonly groupOf = new Map<PodEntry, Group>();
  private groups: Group[] = [];
  private readonly sizes: Record<Tier, number> = { ready: 0, draining: 0 };

  constructor(readonly service: Entry<Service>) {}

  private get tierInUse(): Tier {
    return this.sizes.ready > 0 ? 'ready' : 'draining';
  }

  tierOf(pod: PodEntry): Tier | undefined {
    return this.groupOf.get(pod)?.tier;
  }

  /** The Pods that requests reach now. */
  targets(): PodEntry[] {
    return [...this.groupOf.keys()].filter((pod) => this.tierOf(pod) === this.tierInUse);
  }

  /** The share of this Service's requests that reach a Pod. */
  shareOf(pod: PodEntry): number {
    return this.tierOf(pod) === this.tierInUse ? 1 / this.sizes[this.tierInUse] : 0;
  }

  /** What a request finds at a Pod: nothing, if the Service's target port is not one that the app listens on. */
  servingOf(pod: PodEntry): Serving {
    const { ports } = appOf(pod);
    const target = portOn(pod.object, this.service.object.spec.ports?.[0]?.targetPort);
    const closed = ports.length > 0 && target !== undefined && !ports.includes(target);
    return closed && pod.serving === 'listening' ? 'notListening' : pod.serving;
  }

  place(pod: PodEntry, tier: Tier | undefined): void {
    const former = this.groupOf.get(pod);
    if (former) {
      this.sizes[former.tier]--;
      if (--former.size === 0) this.groups = this.groups.filter((group) => group !== former);
    }
    if (!tier) return void this.groupOf.delete(pod);
    const [revision, app, serving] = [pod.standing.latest?.revision, appOf(pod), this.servingOf(pod)];
    let group = this.groups.find(
      (g) => g.tier === tier && g.revision === revision && g.app === app && g.serving === serving,
    );
    if (!group) this.groups.push((group = { tier, revision, app, serving, size: 0 }));
    group.size++;
    this.sizes[tier]++;
    this.groupOf.set(pod, group);
  }

  /** Requests are spread evenly, so they are counted as rates between changes instead of being sent one by one. */
  record(atMs: number, requestsPerSecond: number): void {
    const flows: Flow[] = [];
    const add = (revision: Entry | undefined, outcome: RequestOutcome, perSecond: number): void => {
      if (perSecond > 0) flows.push({ revision, outcome, perSecond });
    };
    const tier = this.tierInUse;
    const each = requestsPerSecond / this.sizes[tier];
    if (this.sizes[tier] === 0) add(undefined, 'noEndpoints', requestsPerSecond);
    for (const group of this.groups) {
      if (group.tier !== tier) continue;
      const { revision, app, serving, size } = group;
      if (serving !== 'listening') {
        add(revision, serving, each * size);
        continue;
      }
      const handled = Math.min(each, app.capacity ?? Infinity) * size;
      add(revision, 'served', handled * (1 - app.errorRate));
      add(revision, 'appError', handled * app.errorRate);
      add(revision, 'overloaded', each * size - handled);
    }
    this.flows.record(atMs, flows);
  }
}
