/** `kubectl set resources`, `serviceaccount` and `selector`. */
import { parseSelector } from '../../kube/selector';
import { isKind } from '../../kube/types';
import { STRING } from '../args';
import type { Command } from '../command';
import { RECORD_FLAG } from '../commonFlags';
import { KubectlError } from '../failure';
import { findTargets, forEachTarget, requireTargets } from '../targets';
import { parseResourceList } from './pairs';
import { CONTAINERS_FLAG, containersMatching, editTemplates, SET_FLAGS } from './templateEdit';
import { Writer } from './writer';

export const setResources: Command = {
  name: 'set resources',
  writes: true,
  flags: { ...SET_FLAGS, ...RECORD_FLAG, ...CONTAINERS_FLAG, limits: STRING, requests: STRING },
  *run(call) {
    const writer = new Writer(call);
    const targets = requireTargets(call);
    const [limits, requests] = ['limits', 'requests'].map((name) => parseResourceList(call.flags.string(name)));
    if (!limits && !requests)
      throw new KubectlError('you must specify an update to requests or limits (in the form of --requests/--limits)');
    const pattern = call.flags.string('containers');
    editTemplates(writer, targets, {
      operation: 'resource requirements updated',
      failure: 'failed to patch resources update to pod template ',
      edit(spec, errors) {
        const found = containersMatching(spec, pattern);
        if (found.length === 0) errors.push(new KubectlError(`unable to find container named ${pattern}`));
        for (const container of found) {
          const resources = (container.resources ??= {});
          if (limits) resources.limits = { ...resources.limits, ...limits };
          if (requests) resources.requests = { ...resources.requests, ...requests };
        }
      },
    });
  },
};

export const setServiceAccount: Command = {
  name: 'set serviceaccount',
  aliases: ['sa'],
  writes: true,
  flags: { ...SET_FLAGS, ...RECORD_FLAG },
  *run(call) {
    const writer = new Writer(call);
    const name = call.args.at(-1);
    if (name === undefined) throw new KubectlError('serviceaccount is required');
    editTemplates(writer, requireTargets(call, { args: call.args.slice(0, -1) }), {
      operation: 'serviceaccount updated',
      failure: 'failed to patch ServiceAccountName ',
      reportsSame: true,
      edit(spec) {
        spec.serviceAccountName = name;
      },
    });
  },
};

export const setSelector: Command = {
  name: 'set selector',
  writes: true,
  flags: { ...SET_FLAGS, ...RECORD_FLAG, 'resource-version': STRING },
  *run(call) {
    const writer = new Writer(call);
    const text = call.args.at(-1);
    if (text === undefined) throw new KubectlError('one selector is required');
    const { matchLabels, matchExpressions = [] } = parseSelector(text);
    forEachTarget(findTargets(call, { args: call.args.slice(0, -1) }), ({ object }) => {
      if (!isKind(object, 'Service')) throw new KubectlError('setting a selector is only supported for Services');
      const expressions = matchExpressions
        .map(({ key, operator, values = [] }) => `{${key} ${operator} [${values.join(' ')}]}`)
        .join(' ');
      if (expressions) throw new KubectlError(`match expression [${expressions}] not supported on this object`);
      writer.report(
        writer.update(writer.recorded({ ...object, spec: { ...object.spec, selector: matchLabels } })),
        'selector updated',
      );
    });
  },
};
