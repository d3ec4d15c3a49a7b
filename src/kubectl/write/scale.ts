import { ApiError } from '../../kube/errors';
import { valueAt } from '../../kube/json';
import type { Json, JsonObject, KubeObject } from '../../kube/types';
import { scales } from '../../kube/workloadKinds';
import { BOOL, DURATION, STRING } from '../args';
import type { Command } from '../command';
import { DRY_RUN_FLAG, FILE_FLAGS, OUTPUT_FLAGS, RECORD_FLAG, SELECTOR_FLAG } from '../commonFlags';
import { KubectlError, throwAll } from '../failure';
import { findTargets } from '../targets';
import { deadlineOf, waitUntil } from './waiting';
import { Writer } from './writer';

export function replicasOf(object: KubeObject): number {
  if (!scales(object.kind)) throw new ApiError('NotFound', 'the server could not find the requested resource');
  return Number(valueAt(object, ['spec', 'replicas']));
}

export function withReplicas(object: KubeObject, replicas: Json): KubeObject {
  return { ...object, spec: { ...(object.spec as JsonObject), replicas } };
}

export const scale: Command = {
  name: 'scale',
  writes: true,
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAG,
    ...OUTPUT_FLAGS,
    ...DRY_RUN_FLAG,
    ...RECORD_FLAG,
    replicas: { type: 'int', required: true },
    'current-replicas': { type: 'int', default: '-1' },
    'resource-version': STRING,
    all: BOOL,
    timeout: DURATION,
  },
  *run(call) {
    const { flags } = call;
    const writer = new Writer(call);
    const [replicas, expected, version] = [
      flags.int('replicas'),
      flags.int('current-replicas'),
      flags.string('resource-version'),
    ];
    if (replicas < 0)
      throw new KubectlError('The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0');
    const { targets, errors } = findTargets(call);
    if (targets.length === 0 && !flags.has('filename'))
      throw new KubectlError(['no objects passed to scale', ...errors.map(({ message }) => message)].join(' '));
    for (const { object } of targets) {
      if (writer.isLocal) {
        writer.report(object, 'scaled');
        continue;
      }
      const [before, { resourceVersion }] = [replicasOf(object), object.metadata];
      if (expected >= 0 && expected !== before)
        throw new KubectlError(`Expected replicas to be ${expected}, was ${before}`);
      if (version && version !== resourceVersion)
        throw new KubectlError(`Expected resource version to be ${version}, was ${resourceVersion}`);
      const stored = writer.update(writer.recorded(withReplicas(object, replicas)));
      const hasArrived = (current?: KubeObject): boolean =>
        (valueAt(current, ['status', 'replicas']) ?? 0) === replicas;
      if (
        flags.durationMs('timeout') &&
        writer.dryRun === 'none' &&
        !(yield* waitUntil(call, stored, deadlineOf(call), hasArrived))
      )
        throw new KubectlError(`timed out waiting for "${object.metadata.name}" to be synced`);
      writer.report(object, 'scaled');
    }
    throwAll(errors);
  },
};
