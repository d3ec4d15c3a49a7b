import type { Topics } from '../topic';

export const CLUSTER_TOPICS: Topics = {
  cordon: {
    summary: 'Keep new Pods off a node',
    usage: '(NODE | -l SELECTOR)',
    examples: {
      'cordon node-2': 'The Pods that are there stay',
    },
  },
  uncordon: {
    summary: 'Let new Pods onto a node again',
    usage: '(NODE | -l SELECTOR)',
    examples: {
      'uncordon node-2': 'After a drain; no Pod moves back by itself',
    },
  },
  drain: {
    summary: 'Cordon a node and evict its Pods',
    details: 'An eviction that a disruption budget forbids is tried again every five seconds.',
    usage: '(NODE | -l SELECTOR)',
    examples: {
      'drain node-2 --ignore-daemonsets': 'Empty a node',
      'drain node-2 --ignore-daemonsets --timeout=1m': 'Give up after a minute',
    },
  },
  taint: {
    summary: 'Add or remove the taints of nodes',
    details: 'NoSchedule keeps away new Pods that do not tolerate the taint. NoExecute evicts running ones too.',
    usage: 'node NAME KEY[=VALUE]:EFFECT[-]...',
    examples: {
      'taint node node-2 team=data:NoSchedule': 'Reserve a node',
      'taint node node-2 team-': 'Remove that taint',
    },
  },
  explain: {
    summary: 'List the fields of a kind, and say what they do',
    details: "The descriptions are the playground's own notes on the fields that matter to rollouts.",
    usage: 'TYPE[.FIELD...]',
    examples: {
      'explain deploy.spec.strategy': 'One field and those inside it',
      'explain pod.spec.containers --recursive': 'The names of all fields below one',
    },
  },
  'api-resources': {
    summary: 'List the kinds that the server knows',
    examples: {
      'api-resources': 'With their short names',
      'api-resources --api-group=apps -o name': 'One group',
    },
  },
  'api-versions': {
    summary: 'List the API versions that the server serves',
    examples: {
      'api-versions': 'What apiVersion can be',
    },
  },
  'cluster-info': {
    summary: 'Print the address of the control plane',
    details: 'Nothing listens there: the cluster is simulated.',
    examples: {
      'cluster-info': 'Check that kubectl has a cluster',
    },
  },
  version: {
    summary: 'Print the Kubernetes version that is simulated',
    examples: {
      version: 'Client and server',
    },
  },
  config: {
    summary: 'See the context, or change its namespace',
    details: 'There is one context, named playground.',
    usage: 'SUBCOMMAND',
    examples: {
      'config set-context --current --namespace=staging': 'Work in another namespace',
    },
  },
  'config set-context': {
    summary: 'Change the namespace of the context',
    usage: '(--current | NAME)',
    examples: {
      'config set-context --current --namespace=staging': 'Work in another namespace',
    },
  },
  'config current-context': {
    summary: 'Print the name of the context',
    examples: {
      'config current-context': 'Which cluster commands go to',
    },
  },
  'config get-contexts': {
    summary: 'List the contexts',
    usage: '[NAME]',
    examples: {
      'config get-contexts': 'With the namespace in force',
    },
  },
  'config get-clusters': { summary: 'List the clusters', examples: { 'config get-clusters': 'There is one' } },
  'config get-users': { summary: 'List the users', examples: { 'config get-users': 'There is one' } },
  'config use-context': {
    summary: 'Choose the context',
    usage: 'NAME',
    examples: {
      'config use-context playground': 'The only one',
    },
  },
  'config view': {
    summary: 'Print the kubeconfig',
    examples: {
      'config view --minify': 'The current context',
    },
  },
  options: {
    summary: 'List the flags that every command takes',
    examples: {
      options: 'Such as --namespace',
    },
  },
  help: {
    summary: 'Show the help of a command',
    usage: '[COMMAND]',
    examples: {
      'help rollout undo': 'The same as "kubectl rollout undo --help"',
    },
  },
};
