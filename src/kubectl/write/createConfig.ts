/** The generators of what surrounds a workload: namespaces, accounts, configuration, quotas and budgets. */
import { parseSelector } from '../../kube/selector';
import { STRING } from '../args';
import { KubectlError } from '../failure';
import { DATA_FLAGS, readData } from './configData';
import type { Generator } from './generator';
import { numberOrText, parseResourceList } from './pairs';

const quota: Generator = {
  name: 'quota',
  aliases: ['resourcequota'],
  kind: 'ResourceQuota',
  flags: { hard: STRING, scopes: STRING },
  make: ({ flags }) => ({
    spec: {
      hard: parseResourceList(flags.string('hard')),
      scopes: flags.has('scopes') ? flags.string('scopes').split(',') : undefined,
    },
    status: {},
  }),
};

const disruptionBudget: Generator = {
  name: 'poddisruptionbudget',
  aliases: ['pdb'],
  kind: 'PodDisruptionBudget',
  failure: 'failed to create poddisruptionbudgets: ',
  flags: { selector: STRING, 'min-available': STRING, 'max-unavailable': STRING },
  make({ flags }) {
    if (!flags.string('selector')) throw new KubectlError('a selector must be specified');
    const [min, max] = [flags.string('min-available'), flags.string('max-unavailable')];
    if (min && max) throw new KubectlError('min-available and max-unavailable cannot be both specified');
    if (!min && !max) throw new KubectlError('one of min-available or max-unavailable must be specified');
    if (!/^\d+%?$/.test(min || max))
      throw new KubectlError(`invalid format specified for ${min ? 'min-available' : 'max-unavailable'}`);
    return {
      spec: {
        [min ? 'minAvailable' : 'maxUnavailable']: numberOrText(min || max),
        selector: parseSelector(flags.string('selector')),
      },
      status: { disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0 },
    };
  },
};

export const CONFIG_GENERATORS: readonly Generator[] = [
  { name: 'namespace', aliases: ['ns'], kind: 'Namespace', failure: '', make: () => ({ spec: {}, status: {} }) },
  { name: 'serviceaccount', aliases: ['sa'], kind: 'ServiceAccount', make: () => ({}) },
  {
    name: 'configmap',
    aliases: ['cm'],
    kind: 'ConfigMap',
    flags: DATA_FLAGS,
    make: (call, name) => ({ data: readData(call, 'ConfigMap', name) }),
  },
  {
    name: 'secret generic',
    kind: 'Secret',
    failure: 'failed to create secret ',
    flags: { ...DATA_FLAGS, type: STRING },
    make: (call, name) => ({ data: readData(call, 'Secret', name), type: call.flags.string('type') || undefined }),
  },
  quota,
  disruptionBudget,
];
