import type { Process } from '../../engine/core/process';
import type { KubeObject } from '../../kube/types';
import { BOOL, STRING } from '../args';
import type { Call, Command } from '../command';
import { ALL_NAMESPACES_FLAG, FILE_FLAGS, OUTPUT_FLAGS, SELECTOR_FLAG } from '../commonFlags';
import { isApiError, KubectlError, throwAll } from '../failure';
import { printerFor } from '../print/formats';
import { findTargets, qualifiedName, type Selection } from '../targets';
import { until } from '../until';
import { parseWaitFor } from './waitFor';
import { timedOut } from './watching';

/** What a negative timeout means. */
const WEEK_MS = 7 * 24 * 3_600_000;

export const wait: Command = {
  name: 'wait',
  flags: {
    ...ALL_NAMESPACES_FLAG,
    ...FILE_FLAGS,
    ...OUTPUT_FLAGS,
    ...SELECTOR_FLAG,
    all: BOOL,
    'field-selector': STRING,
    for: STRING,
    timeout: { type: 'duration', default: '30s' },
  },

  *run(call) {
    const { cluster, flags } = call;
    const goal = flags.string('for').toLowerCase();
    const test = goal === 'create' || goal === 'delete' ? () => goal === 'create' : parseWaitFor(flags.string('for'));
    const print = flags.string('output') ? printerFor(call) : undefined;
    const timeoutMs = flags.durationMs('timeout');
    const deadlineMs = cluster.clock.nowMs + (timeoutMs < 0 ? WEEK_MS : timeoutMs);

    const { targets, errors: missing } = goal === 'create' ? yield* untilCreated(call, deadlineMs) : findTargets(call);
    const errors = missing.filter((error) => goal !== 'delete' || !isApiError(error, 'NotFound'));
    if (targets.length === 0 && errors.length === 0 && goal !== 'delete')
      throw new KubectlError('no matching resources found');

    for (const { kind, object } of targets) {
      const { name, namespace = '', uid } = object.metadata;
      let latest: KubeObject = object;
      const isMet = (): boolean => {
        const live = cluster.api.find(kind.kind, namespace, name);
        latest = live ?? latest;
        return goal === 'delete' ? live?.metadata.uid !== uid : live !== undefined && test(live);
      };
      // The objects share one deadline. Once it has passed, kubectl does not even look at the rest.
      const expired = timeoutMs !== 0 && cluster.clock.nowMs >= deadlineMs;
      if (!expired && (yield* until(cluster, [kind.kind], deadlineMs, isMet))) {
        call.out(print?.(latest) ?? `${qualifiedName(object)} condition met\n`);
      } else {
        const subject = `${kind.plural}/${name}`;
        errors.push(timeoutMs === 0 ? new KubectlError(`condition not met for ${subject}`) : timedOut(subject));
      }
    }
    throwAll(errors);
  },
};

function* untilCreated(call: Call, deadlineMs: number): Process<Selection> {
  let selection = findTargets(call);
  const kinds = selection.queries.map(({ kind }) => kind.kind);
  const exist = (): boolean => {
    selection = findTargets(call);
    throwAll(selection.errors.filter((error) => !isApiError(error, 'NotFound')));
    return selection.targets.length > 0 && selection.errors.length === 0;
  };
  if (!(yield* until(call.cluster, kinds, deadlineMs, exist))) throw timedOut();
  return selection;
}
