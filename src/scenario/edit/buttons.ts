/** The step that each button stands for, given the cluster at the playhead. */
import { revisionNumber } from '../../engine/revisions';
import type { AppRule } from '../../engine/world';
import { valueAt } from '../../kube/json';
import type { KubeObject, Node, Pod } from '../../kube/types';
import { rollsOut, runsJobs, scales } from '../../kube/workloadKinds';
import { conditionOf } from '../run/progress';
import type { Run } from '../run/run';
import type { WorkloadLog } from '../run/workloadLog';
import type { Step } from '../scenario';
import { failedNodes } from '../views/nodes';
import { objectsAt } from '../views/objectsAt';
import { imagesOf } from '../views/revisions';
import { currentLane, lanesAt } from '../views/status';
import type { ButtonAction } from './edits';
import { commandIn, ship, targetOf } from './ship';

export interface Planned {
  step: Step;
  /** How the image that it ships behaves. */
  rule?: AppRule;
}

const PODS_CONSIDERED = 100;
const TAINT_KEY = 'reserved';

/** Undefined if the action has nothing to act on. */
export function planAction(
  run: Run,
  log: WorkloadLog | undefined,
  atMs: number,
  action: ButtonAction,
): Planned | undefined {
  run.reach(atMs);
  const workload = log?.entryAt(atMs)?.at(atMs);
  if (action.type === 'ship') {
    const canShip = log && workload && (rollsOut(workload.kind) || workload.kind === 'CronJob');
    return canShip ? ship(workload, action.flavour, run.scenario.apps, imagesOf(log)) : undefined;
  }
  const step = clusterStep(run, log, atMs, action) ?? (log && workload && workloadStep(log, workload, atMs, action));
  return step && { step };
}

/** Some of its Pods that are not on their way out, the available ones first. */
function podsAt(log: WorkloadLog | undefined, atMs: number): Pod[] {
  const entries =
    log?.lanes.toReversed().flatMap((lane) =>
      lane
        .seatsAt(atMs)
        .slice(0, PODS_CONSIDERED)
        .map(({ pod }) => pod),
    ) ?? [];
  const isAvailable = (pod: (typeof entries)[number]): boolean =>
    ['available', 'working'].includes(pod.standing.at(atMs)?.stage ?? '');
  return [...entries.filter(isAvailable), ...entries.filter((pod) => !isAvailable(pod))]
    .flatMap((pod) => pod.at(atMs) ?? [])
    .filter(({ metadata }) => !metadata.deletionTimestamp);
}

function workloadStep(log: WorkloadLog, workload: KubeObject, atMs: number, action: ButtonAction): Step | undefined {
  const { kind, namespace, name } = log;
  const target = targetOf(workload);
  const command = (applies: boolean, ...words: string[]): Step | undefined =>
    applies ? commandIn(namespace, ...words) : undefined;
  const patch = (applies: boolean, spec: object): Step | undefined =>
    command(applies, 'patch', target, '-p', JSON.stringify({ spec }));
  const rolls = rollsOut(kind);
  const paused = valueAt(workload, ['spec', 'paused']) === true;
  const podName = (given: string | undefined): string | undefined => given ?? podsAt(log, atMs)[0]?.metadata.name;

  switch (action.type) {
    case 'undo': {
      const revisions = log.lanes.flatMap(({ entry }) => entry?.at(atMs) ?? []).map(revisionNumber);
      const flags = action.toRevision === undefined ? [] : [`--to-revision=${action.toRevision}`];
      return command(rolls && revisions.length > 1, 'rollout', 'undo', target, ...flags);
    }
    case 'pause':
      return command(kind === 'Deployment' && !paused, 'rollout', 'pause', target);
    case 'resume':
      return command(paused, 'rollout', 'resume', target);
    case 'restart':
      return command(rolls, 'rollout', 'restart', target);
    case 'scale':
      return command(scales(kind), 'scale', target, `--replicas=${action.replicas}`);
    case 'deletePod': {
      const pod = podName(action.pod);
      return pod === undefined ? undefined : commandIn(namespace, 'delete', 'pod', pod);
    }
    case 'deleteOldPod': {
      const lanes = lanesAt(log, atMs);
      const current = currentLane(lanes, workload, atMs);
      const old = lanes.flatMap((lane) => (lane === current ? [] : lane.seatsAt(atMs)));
      const pod = old.findLast((seat) => !seat.pod.at(atMs)?.metadata.deletionTimestamp)?.pod;
      return pod && commandIn(namespace, 'delete', 'pod', pod.name);
    }
    case 'makeRoom':
      return patch(kind === 'Deployment', { strategy: { rollingUpdate: { maxUnavailable: 1 } } });
    case 'setPartition':
      return patch(kind === 'StatefulSet', { updateStrategy: { rollingUpdate: { partition: action.partition } } });
    case 'evictPod': {
      const pod = podName(action.pod);
      if (pod === undefined) return undefined;
      const text = JSON.stringify({ apiVersion: 'policy/v1', kind: 'Eviction', metadata: { name: pod, namespace } });
      const kubectl = [
        'create',
        '--raw',
        `/api/v1/namespaces/${namespace}/pods/${pod}/eviction`,
        '-f',
        'eviction.json',
      ];
      return { kubectl, files: [{ name: 'eviction.json', text }] };
    }
    case 'relabelPod': {
      const pod = podName(action.pod);
      const selector = valueAt(workload, [
        'spec',
        'selector',
        ...(kind === 'ReplicationController' ? [] : ['matchLabels']),
      ]);
      const [label] = Object.keys(selector ?? {});
      return pod && label ? commandIn(namespace, 'label', 'pod', pod, `${label}-`) : undefined;
    }
    case 'setSelector': {
      const selector = Object.entries(action.selector).map((pair) => pair.join('='));
      return commandIn(namespace, 'set', 'selector', `service/${action.service}`, selector.join(','));
    }
    case 'runCronJob':
      return command(
        kind === 'CronJob',
        'create',
        'job',
        `${name.slice(0, 40)}-manual-${Math.floor(atMs / 1000)}`,
        `--from=${target}`,
      );
    case 'suspend': {
      const changes = (valueAt(workload, ['spec', 'suspend']) === true) !== action.suspend;
      return patch(changes && runsJobs(kind), { suspend: action.suspend });
    }
    default:
      return undefined;
  }
}

function clusterStep(run: Run, log: WorkloadLog | undefined, atMs: number, action: ButtonAction): Step | undefined {
  /** The one that was named, or else one that is fit for the action, with a Pod of the workload if there is such a node. */
  const onNode = (
    given: string | undefined,
    fits: (node: Node) => boolean,
    make: (name: string) => Step,
  ): Step | undefined => {
    const nodes = objectsAt(run, 'Node', atMs)
      .filter(fits)
      .map(({ metadata }) => metadata.name);
    const used = podsAt(log, atMs).map(({ spec }) => spec.nodeName);
    const name =
      given === undefined
        ? (nodes.find((node) => used.includes(node)) ?? nodes[0])
        : nodes.find((node) => node === given);
    return name === undefined ? undefined : make(name);
  };
  const isReady = (node: Node): boolean => conditionOf(node, 'Ready')?.status === 'True';
  const failed = failedNodes(run, atMs);
  const hasFailed = ({ metadata }: Node): boolean => failed.has(metadata.name);
  const taintsOf = ({ spec }: Node): string[] => (spec.taints ?? []).map(({ key }) => key);
  switch (action.type) {
    case 'drainNode':
      return onNode(
        action.node,
        (node) => action.node !== undefined || (isReady(node) && !node.spec.unschedulable),
        (name) => ({
          kubectl: ['drain', name, '--ignore-daemonsets', '--delete-emptydir-data'],
        }),
      );
    case 'cordonNode':
      return onNode(
        action.node,
        ({ spec }) => !spec.unschedulable,
        (name) => ({ kubectl: ['cordon', name] }),
      );
    case 'uncordonNode':
      return onNode(
        action.node,
        ({ spec }) => spec.unschedulable === true,
        (name) => ({ kubectl: ['uncordon', name] }),
      );
    case 'taintNode':
      return onNode(
        action.node,
        (node) => !taintsOf(node).includes(TAINT_KEY),
        (name) => ({ kubectl: ['taint', 'node', name, `${TAINT_KEY}=true:${action.effect}`] }),
      );
    case 'untaintNode':
      return onNode(
        action.node,
        (node) => taintsOf(node).includes(action.key),
        (name) => ({ kubectl: ['taint', 'node', name, `${action.key}-`] }),
      );
    case 'failNode':
      return onNode(
        action.node,
        (node) => !hasFailed(node),
        (failNode) => ({ failNode }),
      );
    case 'recoverNode':
      return onNode(action.node, hasFailed, (recoverNode) => ({ recoverNode }));
    case 'addNode':
      return { addNodes: 1 };
    case 'setLoad':
      return { load: action.requestsPerSecond };
    default:
      return undefined;
  }
}
