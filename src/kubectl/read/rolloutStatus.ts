import type { Process } from '../../engine/core/process';
import type { KubeObject } from '../../kube/types';
import { DURATION, INT } from '../args';
import type { Call, Command } from '../command';
import { FILE_FLAGS, SELECTOR_FLAG } from '../commonFlags';
import { isFailure, KubectlError, throwAll } from '../failure';
import type { Selection } from '../targets';
import { findRolloutTargets } from '../write/rollout';
import { deadlineOf } from '../write/waiting';
import { progressOf } from './progress';
import { timedOut, watch } from './watching';

export const rolloutStatus: Command = {
  name: 'rollout status',
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAG,
    revision: INT,
    timeout: DURATION,
    watch: { type: 'bool', short: 'w', default: 'true' },
  },

  *run(call) {
    const { targets, errors } = rolloutTargets(call);
    for (const { object } of targets) {
      try {
        yield* follow(call, object);
      } catch (error) {
        if (!isFailure(error)) throw error;
        errors.push(error);
      }
    }
    throwAll(errors);
  },
};

export function rolloutTargets(call: Call): Selection {
  const revision = call.flags.int('revision');
  if (revision < 0) throw new KubectlError(`revision must be a positive integer: ${revision}`);
  return findRolloutTargets(call);
}

/** Prints a line for every write to the workload, whether or not the line changes. */
function* follow(call: Call, { kind, metadata: { name, namespace = '' } }: KubeObject): Process<void> {
  const { cluster, flags, out } = call;
  const report = (object: KubeObject): boolean => {
    const { line, done } = progressOf(object, flags.int('revision'));
    out(`${line}\n`);
    return done;
  };
  if (report(cluster.api.get(kind, namespace, name)) || !flags.bool('watch')) return;
  const done = yield* watch(cluster, { kind, namespace, deadlineMs: deadlineOf(call) }, ({ type, object }) => {
    if (object.metadata.name !== name) return false;
    if (type === 'DELETED') throw new KubectlError('object has been deleted');
    return report(object);
  });
  if (!done) throw timedOut();
}
