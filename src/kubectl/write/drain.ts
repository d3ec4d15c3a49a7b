import type { Process } from '../../engine/core/process';
import { joinMessages } from '../../kube/errors';
import { matchesSelector, parseSelector } from '../../kube/selector';
import type { Pod } from '../../kube/types';
import { BOOL, DURATION, INT, STRING } from '../args';
import type { Call, Command } from '../command';
import { DRY_RUN_FLAG, SELECTOR_FLAG } from '../commonFlags';
import { setUnschedulable } from './cordon';
import { evictAll } from './evict';
import { currentOf } from './waiting';
import { Writer } from './writer';

/** A reason not to touch a Pod, and the flag that overrules it. */
interface Objection {
  flag: string;
  applies: (pod: Pod) => boolean;
  refusal: string;
  warning: string;
  /** Even when overruled, the Pod stays. */
  spares?: boolean;
}

const controllerOf = ({ metadata }: Pod): string | undefined =>
  metadata.ownerReferences?.find(({ controller }) => controller)?.kind;

const OBJECTIONS: readonly Objection[] = [
  {
    flag: 'ignore-daemonsets',
    applies: (pod) => controllerOf(pod) === 'DaemonSet',
    refusal: 'DaemonSet-managed Pods (use --ignore-daemonsets to ignore)',
    warning: 'ignoring DaemonSet-managed Pods',
    spares: true,
  },
  {
    flag: 'delete-emptydir-data',
    applies: ({ spec }) => Boolean(spec.volumes?.some(({ emptyDir }) => emptyDir)),
    refusal: 'Pods with local storage (use --delete-emptydir-data to override)',
    warning: '',
  },
  {
    flag: 'force',
    applies: (pod) => !controllerOf(pod),
    // kubectl does say "cannot delete" twice.
    refusal: 'cannot delete Pods that declare no controller (use --force to override)',
    warning: 'deleting Pods that declare no controller',
  },
];

export const drain: Command = {
  name: 'drain',
  writes: true,
  flags: {
    ...SELECTOR_FLAG,
    ...DRY_RUN_FLAG,
    'ignore-daemonsets': BOOL,
    'delete-emptydir-data': BOOL,
    force: BOOL,
    'disable-eviction': BOOL,
    'grace-period': { type: 'int', default: '-1' },
    'pod-selector': STRING,
    timeout: DURATION,
    'chunk-size': INT,
  },
  *run(call) {
    const writer = new Writer(call);
    const stuck: string[] = [];
    const errors: string[] = [];
    for (const node of setUnschedulable(writer, true)) {
      const { name } = node.metadata;
      const failures = yield* drainNode(writer, name);
      if (failures.length === 0) {
        writer.report(node, 'drained');
        continue;
      }
      call.err(
        `error: unable to drain node "${name}" due to error: ${joinMessages(failures)}, continuing command...\n`,
      );
      stuck.push(` ${name}\n`);
      errors.push(...failures);
    }
    if (errors.length === 0) return 0;
    call.err(`There are pending nodes to be drained:\n${stuck.join('')}${errors.join('\n')}\n`);
    return 1;
  },
};

/** Returns what went wrong. */
function* drainNode(writer: Writer, nodeName: string): Process<string[]> {
  const { call } = writer;
  const { pods, refusals, warnings } = choosePods(call, nodeName);
  if (refusals.length > 0) return refusals.map((refusal) => `cannot delete ${refusal}`);
  if (warnings.length > 0) call.err(`Warning: ${warnings.join('; ')}\n`);
  const failures = yield* evictAll(writer, pods);
  if (failures.length > 0) {
    const pending = pods.filter((pod) => currentOf(call, pod)).map(({ metadata }) => `pod/${metadata.name}\n`);
    call.err(
      `There are pending pods in node "${nodeName}" when an error occurred: ${joinMessages(failures)}\n${pending.join('')}`,
    );
  }
  return failures;
}

function choosePods(
  { cluster, flags }: Call,
  nodeName: string,
): { pods: Pod[]; refusals: string[]; warnings: string[] } {
  const selector = parseSelector(flags.string('pod-selector'));
  let pods = cluster.api
    .list('Pod')
    .filter(({ spec, metadata }) => spec.nodeName === nodeName && matchesSelector(selector, metadata.labels));
  const refusals: string[] = [];
  const warnings: string[] = [];
  for (const { flag, applies, refusal, warning, spares } of OBJECTIONS) {
    // Nothing speaks against deleting a Pod that has finished.
    const found = new Set(pods.filter((pod) => !/Succeeded|Failed/.test(pod.status.phase ?? '') && applies(pod)));
    const names = [...found].map(({ metadata }) => `${metadata.namespace}/${metadata.name}`).join(', ');
    if (!names) continue;
    if (!flags.bool(flag)) refusals.push(`${refusal}: ${names}`);
    else if (warning) warnings.push(`${warning}: ${names}`);
    if (spares || !flags.bool(flag)) pods = pods.filter((pod) => !found.has(pod));
  }
  return { pods, refusals, warnings };
}
