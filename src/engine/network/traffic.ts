import { matchesSelector } from '../../kube/selector';
import type { Labels, Pod, Service } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { Entry } from '../core/entry';
import { Timeline } from '../core/timeline';
import type { PodEntry, Serving } from '../pods/podEntry';
import { type Flow, portOn, Route, type Tier } from './route';

export type { Flow } from './route';

export function selects({ metadata, spec }: Service, pod: Pod): boolean {
  if (!spec.selector || spec.type === 'ExternalName' || metadata.namespace !== pod.metadata.namespace) return false;
  return matchesSelector({ matchLabels: spec.selector }, pod.metadata.labels);
}

function tierOf(pod: PodEntry, service: Service): Tier | undefined {
  const { metadata, status } = pod.object;
  if (pod.removed || !status.podIP || pod.worker?.over) return undefined;
  if (service.spec.ports?.every(({ targetPort }) => portOn(pod.object, targetPort) === undefined)) return undefined;
  if (service.spec.publishNotReadyAddresses) return 'ready';
  if (pod.readySinceMs === Infinity) return undefined;
  return metadata.deletionTimestamp ? 'draining' : 'ready';
}

const NO_ROUTES: readonly Route[] = [];

/** Services, and the requests that reach the Pods that their endpoints listed a moment ago. */
export class Traffic {
  /** Requests a second to each Service, over time. */
  readonly rate = new Timeline<number>();
  readonly onRateChange: (() => void)[] = [];
  private readonly routes = new Map<Entry, Route>();
  /** Siblings share their labels, so they are matched against the Services once. */
  private routesByLabels = new WeakMap<Labels, Route[]>();

  constructor(private readonly cluster: Cluster) {
    this.rate.record(cluster.clock.nowMs, cluster.world.requestsPerSecond);
    cluster.store.table('Service').watch((service) => this.followService(service));
    cluster.store.table('Pod').watch((pod, before) => {
      const routes = this.routesTo(pod.object);
      for (const route of routes) this.list(route, pod, tierOf(pod, route.service.object));
      if (!before || before.metadata.labels === pod.object.metadata.labels) return;
      for (const route of this.routesTo(before)) if (!routes.includes(route)) this.list(route, pod, undefined);
    });
  }

  flowsOf(service: Entry): Timeline<readonly Flow[]> {
    return this.routes.get(service)?.flows ?? new Timeline();
  }

  routeOf(service: Entry): Route | undefined {
    return this.routes.get(service);
  }

  /** The requests a second that reach a Pod now, from all Services. */
  loadOn(pod: PodEntry): number {
    return this.routesTo(pod.object).reduce((sum, route) => sum + route.shareOf(pod), 0) * (this.rate.latest ?? 0);
  }

  setRate(requestsPerSecond: number): void {
    this.rate.record(this.cluster.clock.nowMs, requestsPerSecond);
    for (const route of this.routes.values()) this.record(route);
    for (const listener of this.onRateChange) listener();
  }

  /** A process starts or stops listening at once, whatever the endpoints say. */
  setServing(pod: PodEntry, serving: Serving): void {
    if (pod.serving === serving) return;
    pod.serving = serving;
    for (const route of this.routesTo(pod.object)) {
      const tier = route.tierOf(pod);
      if (!tier) continue;
      route.place(pod, tier);
      this.record(route);
    }
  }

  forgetBefore(atMs: number): void {
    for (const [service, route] of this.routes) {
      if (service.removedAtMs <= atMs) this.routes.delete(service);
      else route.flows.forgetBefore(atMs);
    }
  }

  private routesTo(pod: Pod): readonly Route[] {
    const { labels } = pod.metadata;
    if (!labels || this.routes.size === 0) return NO_ROUTES;
    let routes = this.routesByLabels.get(labels);
    if (!routes) {
      routes = [...this.routes.values()].filter(({ service }) => !service.removed && selects(service.object, pod));
      this.routesByLabels.set(labels, routes);
    }
    return routes;
  }

  private followService(service: Entry<Service>): void {
    let route = this.routes.get(service);
    if (!route && !service.object.spec.selector) return;
    if (!route) this.routes.set(service, (route = new Route(service)));
    this.routesByLabels = new WeakMap();
    for (const pod of this.cluster.store.table('Pod').list(service.namespace)) {
      const selected = !service.removed && selects(service.object, pod.object);
      route.pending.set(pod, selected ? tierOf(pod, service.object) : undefined);
    }
    this.writeSoon(route);
  }

  private list(route: Route, pod: PodEntry, tier: Tier | undefined): void {
    if (tier === (route.pending.has(pod) ? route.pending.get(pod) : route.tierOf(pod))) return;
    route.pending.set(pod, tier);
    this.writeSoon(route);
  }

  /**
   * In a rolling update an old Pod is deleted just after a new one turns Ready. kube-proxy has only just written its
   * rules for the new one, so the old one keeps getting requests for most of a second. That is what preStop is for.
   */
  private writeSoon(route: Route): void {
    const { clock, timing } = this.cluster;
    if (route.timer) return clock.share(route.timer);
    const atMs = Math.max(clock.nowMs + timing.controllerMs, route.writtenAtMs + timing.routingPeriodMs);
    route.timer = clock.at(atMs, () => {
      route.timer = undefined;
      route.writtenAtMs = clock.nowMs;
      for (const [pod, tier] of route.pending) route.place(pod, tier);
      route.pending.clear();
      this.record(route);
    });
  }

  private record(route: Route): void {
    route.record(this.cluster.clock.nowMs, this.rate.latest ?? 0);
  }
}
