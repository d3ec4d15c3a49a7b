import type { Process } from '../../engine/core/process';
import { formatDuration } from '../../kube/duration';
import type { Pod } from '../../kube/types';
import { collecting, isApiError } from '../failure';
import { currentOf, deadlineOf } from './waiting';
import type { Writer } from './writer';

/** kubectl looks once a second whether an evicted Pod is gone, and asks every fifth for one that a budget protects. */
const POLL_MS = 1000;
const POLLS_PER_RETRY = 5;

/** Evicts Pods side by side, as `drain` does, and waits until they are gone. Returns what went wrong. */
export function* evictAll(writer: Writer, pods: readonly Pod[]): Process<string[]> {
  const { call } = writer;
  const deadlineMs = deadlineOf(call);
  const timeout = formatDuration(call.flags.durationMs('timeout'));
  const failures: string[] = [];
  const leaving = new Set<Pod>();
  let refused = pods;
  for (let polls = 0; ; polls++) {
    const isLate = call.cluster.clock.nowMs >= deadlineMs;
    if (polls % POLLS_PER_RETRY === 0) {
      refused = refused.filter((pod) => {
        if (!call.flags.bool('disable-eviction'))
          call.out(`evicting pod ${pod.metadata.namespace}/${pod.metadata.name}${writer.dryRunNote}\n`);
        const refusal = isLate ? `global timeout reached: ${timeout}` : evict(writer, pod);
        const what = `error when evicting pods/"${pod.metadata.name}" -n "${pod.metadata.namespace}"`;
        if (isApiError(refusal, 'TooManyRequests')) {
          call.err(`${what} (will retry after 5s): ${refusal.message}\n`);
          return true;
        }
        if (refusal) failures.push(`${what}: ${refusal instanceof Error ? refusal.message : refusal}`);
        else leaving.add(pod);
        return false;
      });
    }
    if (writer.dryRun !== 'none') return failures;
    for (const pod of leaving) {
      const { name, namespace } = pod.metadata;
      if (!currentOf(call, pod))
        call.out(`pod/${name} ${call.flags.bool('disable-eviction') ? 'deleted' : 'evicted'}\n`);
      else if (!isLate) continue;
      else
        failures.push(
          `error when waiting for pod "${name}" in namespace "${namespace}" to terminate: context deadline exceeded`,
        );
      leaving.delete(pod);
    }
    if (refused.length + leaving.size === 0) return failures;
    yield { afterMs: POLL_MS };
  }
}

/** Returns the server's refusal, if any. A Pod that is already gone is as good as evicted. */
function evict({ call, dryRun }: Writer, { metadata: { namespace = '', name } }: Pod): Error | undefined {
  const { cluster, flags } = call;
  const seconds = flags.int('grace-period');
  const options = { gracePeriodSeconds: seconds < 0 ? undefined : seconds, dryRun: dryRun === 'server' };
  const deletes = flags.bool('disable-eviction');
  const errors: Error[] = [];
  if (dryRun !== 'client')
    collecting(errors, () =>
      deletes ? cluster.api.delete('Pod', namespace, name, options) : cluster.api.evict(namespace, name, options),
    );
  return errors.find((error) => !isApiError(error, 'NotFound'));
}
