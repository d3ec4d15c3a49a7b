/** Every workload at a time, and how the Service in front of the focused one shares out its requests. */
import type { Flow } from '../../engine/network/traffic';
import { matchesSelector } from '../../kube/selector';
import type { Run } from '../run/run';
import { podLabelsOf, serviceOf, workloadsBehind } from '../run/services';
import type { WorkloadLog } from '../run/workloadLog';
import { sum } from '../sum';
import type { Frame, WorkloadView } from '../frame';
import { laneViews } from './lanes';
import { palette } from './revisions';
import { statusAt } from './status';

/** With more workloads, or more Pods in one, each is drawn as a bar. */
const MOST_WITH_PODS = 3;
const MOST_PODS_EACH = 600;

export function workloadsAt(
  run: Run,
  focus: WorkloadLog | undefined,
  atMs: number,
): Pick<Frame, 'workloads' | 'service'> {
  const { replay, workloads: logs } = run;
  const entry = focus && serviceOf(replay, focus);
  const service = entry?.at(atMs);
  const selector = service?.spec.selector ?? {};
  const backends = entry && service ? workloadsBehind(replay, entry) : [];
  const flows = (entry && replay.cluster.traffic.flowsOf(entry).at(atMs)) ?? [];
  const rate = (some: readonly Flow[]): number => sum(some.map(({ perSecond }) => perSecond));
  const shareOf = (test: (flow: Flow) => boolean): number => rate(flows.filter(test)) / (rate(flows) || 1);
  const peerColour = focus && palette(replay, focus);

  const workloads = logs.flatMap((log): WorkloadView[] => {
    const present = log.entryAt(atMs);
    if (!present) return [];
    const behind = backends.includes(log);
    const colourOf = (behind && peerColour) || palette(replay, log);
    const shares = log.lanes.map((lane) => ({
      colour: colourOf(lane),
      share: shareOf(({ outcome, revision }) => outcome === 'served' && revision === lane.entry),
    }));
    return [
      {
        ...statusAt(run, log, present, atMs),
        lanes: laneViews(run, log, colourOf, atMs, logs.length > MOST_WITH_PODS ? -1 : MOST_PODS_EACH),
        traffic: behind
          ? { selected: matchesSelector({ matchLabels: selector }, podLabelsOf(log)), shares }
          : undefined,
      },
    ];
  });
  const failedShare = shareOf(({ outcome }) => outcome !== 'served');
  return { workloads, service: service && { name: service.metadata.name, selector, failedShare } };
}
