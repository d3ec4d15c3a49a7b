import { WRITING_FLAG_HELP } from './writingFlagHelp';

const NO_EFFECT = 'Accepted, and changes nothing in the playground.';
const NOT_SIMULATED = 'Not simulated.';

/** By flag name, or by a verb or command and a flag name where it means something of its own there. */
const FLAG_HELP: Partial<Record<string, string>> = {
  ...WRITING_FLAG_HELP,

  // Choosing objects
  all: 'Every object of the type in the namespace.',
  'all-namespaces': 'Look in every namespace.',
  'field-selector': 'Only objects whose fields match, as in status.phase!=Running. Each kind has a few such fields.',
  filename: 'A manifest, a directory of them, or - for standard input.',
  'ignore-not-found': 'Say nothing about objects that do not exist.',
  namespace: 'The namespace to work in.',
  recursive: 'Read the directories inside the one given with -f too.',
  selector: 'Only objects whose labels match, as in app=web,track!=canary or "tier in (a,b)".',

  // Output
  'allow-missing-template-keys':
    'Print nothing for a field that a template names and the object lacks, instead of failing.',
  help: 'Show the examples and flags of the command.',
  'label-columns': 'Labels to show as columns.',
  'no-headers': 'Leave out the headings.',
  output: 'One of yaml, json, name, jsonpath=TEMPLATE, jsonpath-as-json=TEMPLATE and go-template=TEMPLATE.',
  'get output':
    'One of wide, yaml, json, name, custom-columns=HEADING:PATH,..., jsonpath=TEMPLATE, jsonpath-as-json=TEMPLATE and go-template=TEMPLATE.',
  'api-resources output': 'wide or name.',
  'explain output': NO_EFFECT,
  'version output': 'yaml or json.',
  'output-watch-events': 'Say of each change whether the object was added, modified or deleted.',
  'get raw': 'An API path to read, such as /version.',
  'request-timeout': 'End a watch after this long.',
  'server-print': 'With =false, tables have only names and ages.',
  'show-events': 'End with the events of the object.',
  'show-kind': 'Put the kind before each name.',
  'show-labels': 'Add a column with all labels.',
  'sort-by': 'The field to sort by, such as .metadata.creationTimestamp.',
  'top sort-by': 'cpu or memory.',
  'api-resources sort-by': 'name or kind.',
  subresource: 'The part of the object to work on: status or scale.',
  template: 'The template, if it does not follow -o after an equals sign.',
  watch: 'Go on printing changes until Ctrl+C.',
  'watch-only': 'Print changes, without the list before them.',

  // Rollouts and waiting
  'rollout status revision': 'Fail if the Deployment is at another revision.',
  'rollout history revision': 'Show the Pod template of this revision.',
  'rollout status watch': 'Wait until the rollout ends.',
  timeout: 'Give up after this long, as in 90s or 5m. With 0s, never.',
  'wait timeout': 'Give up after this long, as in 90s or 5m. With 0s, look once.',
  'wait for': "create, delete, condition=TYPE[=STATUS] or jsonpath='{PATH}'[=VALUE].",
  'to-revision': 'The revision to go back to. 0 is the one before the current one.',

  // Logs, events and usage
  'all-containers': 'Every container of the Pod, init containers first.',
  'all-pods': 'Every Pod of the workload, with prefixes.',
  container: 'The container, if not the first.',
  follow: 'Go on printing until the container stops.',
  'ignore-errors': 'Go on past a container that has no log.',
  'limit-bytes': 'Stop after this many bytes.',
  'max-log-requests': 'The most containers to follow at once.',
  'pod-running-timeout': 'How long to wait for a Pod.',
  'logs prefix': 'Start each line with its Pod and container.',
  previous: 'The run before the last restart.',
  since: 'Only lines newer than this, as in 30s.',
  'since-time': 'Only lines from this time on, as in 2026-01-05T09:00:00Z.',
  tail: 'Only so many of the last lines. -1 is all of them; with a selector the default is 10.',
  timestamps: 'Start each line with its time.',
  'events for': 'Only the events of this object, as in deploy/web.',
  types: 'Normal or Warning.',
  'top containers': 'A line for each container.',
  sum: 'End with the totals.',
  'show-capacity': 'Give shares of capacity, not of what Pods may use.',

  // The API
  'api-group': 'Only this group.',
  'api-version': 'The version to explain, such as autoscaling/v1.',
  categories: 'Only kinds in these categories, such as all.',
  namespaced: 'Only kinds that have a namespace, or with =false those that have none.',
  verbs: 'Only kinds that allow these verbs.',
  'explain recursive': 'List the fields of the fields too, without descriptions.',
  client: "Leave out the server's version.",
  current: 'The context in use.',
  context: 'There is one context, named playground.',
};

/** Flags about things that the playground does not have, such as a connection to a server. */
const WITHOUT_EFFECT =
  /^(as-group|cache-dir|cached|chunk-size|cluster|disable-compression|field-manager|flatten|insecure-skip-tls-verify|kubeconfig|log-flush-frequency|match-server-version|minify|openapi-patch|raw|server|show-managed-fields|token|user|v|warnings-as-errors)$/;

export function flagHelp(commandName: string, flag: string): string | undefined {
  const [verb] = commandName.split(' ');
  if (flag === 'as' || flag === 'kustomize') return NOT_SIMULATED;
  const text = FLAG_HELP[`${commandName} ${flag}`] ?? FLAG_HELP[`${verb} ${flag}`] ?? FLAG_HELP[flag];
  return text ?? (WITHOUT_EFFECT.test(flag) ? NO_EFFECT : undefined);
}
