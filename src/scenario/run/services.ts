/** Which Service stands in front of which workloads. */
import type { Entry } from '../../engine/core/entry';
import { podTemplateOf } from '../../kube/podTemplate';
import { matchesSelector } from '../../kube/selector';
import type { Labels, Service } from '../../kube/types';
import { runsJobs } from '../../kube/workloadKinds';
import type { Replay } from './replay';
import type { WorkloadLog } from './workloadLog';

export function podLabelsOf(log: WorkloadLog): Labels {
  return podTemplateOf(log.latest.object)?.metadata?.labels ?? {};
}

function selects({ history }: Entry<Service>, log: WorkloadLog): boolean {
  const labels = podLabelsOf(log);
  return history.values.some(
    ({ spec: { selector } }) => selector && matchesSelector({ matchLabels: selector }, labels),
  );
}

/** As green is before the switch: it differs from what the Service selects in the value of one label among several. */
function standsBy(service: Entry<Service>, log: WorkloadLog): boolean {
  const labels = podLabelsOf(log);
  const wanted = Object.entries(service.object.spec.selector ?? {});
  const misses = wanted.filter(([key, value]) => labels[key] !== value).map(([key]) => key);
  const [miss] = misses;
  return wanted.length > 1 && misses.length === 1 && miss !== undefined && Object.hasOwn(labels, miss);
}

/** The one whose traffic is the workload's. Of several, one with an address comes before a headless one. */
export function serviceOf({ cluster }: Replay, log: WorkloadLog): Entry<Service> | undefined {
  if (runsJobs(log.kind)) return undefined;
  const services = cluster.store.table('Service').archive.filter((service) => service.namespace === log.namespace);
  const selecting = services.filter((service) => selects(service, log));
  const addressed = selecting.filter(({ object }) => object.spec.clusterIP !== 'None');
  return (
    addressed.find(({ removed }) => !removed) ??
    addressed[0] ??
    selecting[0] ??
    services.find((service) => standsBy(service, log))
  );
}

export function workloadsBehind(replay: Replay, service: Entry<Service>): WorkloadLog[] {
  return [...replay.census.workloads.values()].filter(
    (log) =>
      log.namespace === service.namespace &&
      (selects(service, log) || (standsBy(service, log) && serviceOf(replay, log) === service)),
  );
}
