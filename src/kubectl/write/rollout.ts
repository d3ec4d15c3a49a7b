/** `kubectl rollout pause`, `resume` and `restart`. */
import { timestamp } from '../../engine/core/clock';
import { valueAt } from '../../kube/json';
import { qualifiedResource } from '../../kube/kinds';
import { mergePatch } from '../../kube/patch/merge';
import { isKind, type JsonObject, type KubeObject } from '../../kube/types';
import { rollsOut } from '../../kube/workloadKinds';
import { STRING } from '../args';
import type { Call, Command } from '../command';
import { FILE_FLAGS, OUTPUT_FLAGS, SELECTOR_FLAG } from '../commonFlags';
import { KubectlError, prefixing } from '../failure';
import { findTargets, forEachTarget, type Selection } from '../targets';
import { Writer } from './writer';

const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

/** A type alone stands for all of its objects. */
export function findRolloutTargets(call: Call): Selection {
  if (call.args.length === 0 && !call.flags.has('filename')) throw new KubectlError('required resource not specified');
  const selection = findTargets(call, { allByDefault: true });
  if (selection.targets.length + selection.errors.length === 0)
    call.err(`No resources found in ${call.namespace} namespace.\n`);
  return selection;
}

/** `change` returns a patch for the spec, or why there can be none. */
function rolloutCommand(
  verb: string,
  operation: string,
  change: (object: KubeObject, call: Call) => JsonObject | string,
): Command {
  return {
    name: `rollout ${verb}`,
    writes: true,
    flags: { ...FILE_FLAGS, ...SELECTOR_FLAG, ...OUTPUT_FLAGS, 'field-manager': STRING },
    *run(call) {
      const writer = new Writer(call);
      forEachTarget(findRolloutTargets(call), ({ kind, object }) => {
        const spec = change(object, call);
        if (typeof spec === 'string')
          throw new KubectlError(`${qualifiedResource(kind)} "${object.metadata.name}" ${spec}`);
        writer.report(
          prefixing('failed to patch: ', () => writer.update({ ...object, spec: mergePatch(object.spec, spec) })),
          operation,
        );
      });
    },
  };
}

export const pause = rolloutCommand('pause', 'paused', (object) => {
  if (!isKind(object, 'Deployment')) return 'pausing is not supported';
  return object.spec.paused ? 'is already paused' : { paused: true };
});

export const resume = rolloutCommand('resume', 'resumed', (object) => {
  if (!isKind(object, 'Deployment')) return 'resuming is not supported';
  return object.spec.paused ? { paused: null } : 'is not paused';
});

export const restart = rolloutCommand('restart', 'restarted', (object, { cluster }) => {
  if (!rollsOut(object.kind)) return 'restarting is not supported';
  if (valueAt(object, ['spec', 'paused'])) return "can't restart paused deployment (run rollout resume first)";
  const now = timestamp(cluster.clock.nowMs);
  if (valueAt(object, ['spec', 'template', 'metadata', 'annotations', RESTARTED_AT]) === now)
    throw new KubectlError(
      `failed to create patch for ${object.metadata.name}: if restart has already been triggered within the past second, please wait before attempting to trigger another`,
    );
  return { template: { metadata: { annotations: { [RESTARTED_AT]: now } } } };
});
