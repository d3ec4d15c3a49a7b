import { KUBERNETES_VERSION } from '../../engine/version';
import { printYaml } from '../../kube/manifest/print';
import { BOOL } from '../args';
import type { Command } from '../command';
import { KubectlError, notSimulated } from '../failure';

export const BUILD = {
  major: '1',
  minor: '34',
  gitVersion: KUBERNETES_VERSION,
  gitCommit: 'df11db1c0f08fab3c0baee1e5ce6efbf816af7f1',
  gitTreeState: 'archive',
  buildDate: '2025-12-11T01:14:52Z',
  goVersion: 'go1.25.5',
  compiler: 'gc',
  platform: 'linux/amd64',
};

const KUSTOMIZE_VERSION = 'v5.7.1';

export const version: Command = {
  name: 'version',
  flags: { client: BOOL, output: { type: 'string', short: 'o' } },

  *run({ args, flags, out }) {
    if (args.length > 0) throw new KubectlError(`extra arguments: [${args.join(' ')}]`);
    const serverVersion = flags.bool('client') ? undefined : BUILD;
    const versions = {
      clientVersion: BUILD,
      kustomizeVersion: KUSTOMIZE_VERSION,
      ...(serverVersion && { serverVersion }),
    };
    switch (flags.string('output')) {
      case 'json':
        return out(`${JSON.stringify(versions, null, 2)}\n`);
      case 'yaml':
        return out(`${printYaml(versions)}\n`);
      case '':
        out(`Client Version: ${BUILD.gitVersion}\nKustomize Version: ${KUSTOMIZE_VERSION}\n`);
        return serverVersion && out(`Server Version: ${serverVersion.gitVersion}\n`);
      default:
        throw new KubectlError("--output must be 'yaml' or 'json'");
    }
  },
};

export const clusterInfo: Command = {
  name: 'cluster-info',
  flags: {},

  *run({ args, out }) {
    if (args[0] === 'dump') throw notSimulated('cluster-info dump', 'Try "kubectl get all -A -o yaml".');
    out('Kubernetes control plane is running at https://127.0.0.1:6443\n\n');
    out("To further debug and diagnose cluster problems, use 'kubectl cluster-info dump'.\n");
  },
};
