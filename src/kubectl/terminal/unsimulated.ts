import type { Command } from '../command';
import { notSimulated } from '../failure';

const NO_CONTAINER =
  'No container really runs. Try "kubectl logs" or "kubectl describe", or send a request with "curl SERVICE".';
const ONE_CONTEXT = 'There is one context, and only its namespace can change.';
const NO_ACCESS_CONTROL = 'Every command runs as an administrator.';

/** What to do instead, by command. */
const ADVICE: Record<string, string> = {
  exec: NO_CONTAINER,
  attach: NO_CONTAINER,
  cp: NO_CONTAINER,
  debug: NO_CONTAINER,
  'port-forward': 'This terminal reaches Services and Pods directly: try "curl SERVICE".',
  proxy: 'Use "kubectl get -o json" to see an object as the API serves it.',
  kustomize: 'Run it on your own machine, and paste its output into a file.',
  auth: NO_ACCESS_CONTROL,
  certificate: NO_ACCESS_CONTROL,
  'create token': NO_ACCESS_CONTROL,
  'set subject': NO_ACCESS_CONTROL,
  completion: 'Tab already completes verbs, flags and names in this terminal.',
  plugin: 'There are no plugins.',
  'apply edit-last-applied': 'Change the file, and use "kubectl apply set-last-applied -f FILE".',
  'config set': ONE_CONTEXT,
  'config unset': ONE_CONTEXT,
  'config set-cluster': ONE_CONTEXT,
  'config set-credentials': ONE_CONTEXT,
  'config rename-context': ONE_CONTEXT,
  'config delete-context': ONE_CONTEXT,
};

export const UNSIMULATED_COMMANDS: readonly Command[] = Object.entries(ADVICE).map(([name, advice]) => ({
  name,
  flags: {},
  ignoresArgs: true,
  *run() {
    throw notSimulated(`"kubectl ${name}"`, advice);
  },
}));
