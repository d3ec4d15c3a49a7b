import type { Topics } from '../topic';

export const READING_TOPICS: Topics = {
  get: {
    summary: 'List objects, or print them in full',
    details: 'A type alone lists the current namespace. "all" stands for Pods, Services, workloads and autoscalers.',
    usage: '(TYPE[,TYPE...] [NAME...] | TYPE/NAME... | -f FILE)',
    examples: {
      'get deploy,rs,pods': 'A Deployment, its ReplicaSets and their Pods',
      'get pods -l app=web -w': 'Follow the Pods of one app as they change',
      'get rs -o wide': 'See which image each ReplicaSet runs',
      'get deploy web -o yaml': 'Every field, with the defaults filled in',
      "get deploy web -o jsonpath='{.spec.strategy}'": 'One field',
      'get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName --sort-by=.spec.nodeName':
        'Columns of your own',
    },
  },
  describe: {
    summary: 'Show an object with its conditions and events',
    details:
      'When something is stuck, the events at the end usually say why. A name that matches nothing is tried as a prefix.',
    usage: '(TYPE [NAME | PREFIX] | TYPE/NAME | -f FILE)',
    examples: {
      'describe deploy web': 'The strategy, conditions and scaling steps of a Deployment',
      'describe pods -l app=web': 'Find out why a Pod is not ready',
      'describe node node-1': 'See how much room a node has left',
    },
  },
  logs: {
    summary: 'Print what a container has written',
    details: 'Given a workload or a Service, it picks one of its Pods.',
    usage: '(POD | TYPE/NAME | -l SELECTOR) [CONTAINER]',
    examples: {
      'logs deploy/web': 'One Pod of a Deployment',
      'logs web-0 --previous': 'The run before the last crash',
      'logs -l app=web --prefix -f': 'Follow several Pods, and mark whose each line is',
    },
  },
  events: {
    summary: 'List recent events, oldest first',
    examples: {
      'events --for deploy/web -w': 'Follow the scaling steps of a rollout',
      'events --types=Warning': 'Only what went wrong',
    },
  },
  wait: {
    summary: 'Block until objects reach a state',
    details: 'It exits with 1 if the time runs out first.',
    usage: '(TYPE NAME | TYPE/NAME | TYPE -l SELECTOR) --for=STATE',
    examples: {
      'wait deploy/web --for=condition=Available --timeout=2m': 'Until a Deployment has enough Pods',
      "wait deploy/web --for=jsonpath='{.status.readyReplicas}'=3": 'Until a field has a value',
      'wait pods -l app=web --for=delete': 'Until the Pods are gone',
    },
  },
  top: {
    summary: 'Show the CPU and memory in use',
    details: 'The figures follow the simulated traffic.',
    usage: '(pod | node)',
    examples: {
      'top pod': 'Usage by Pod',
      'top node': 'Usage by node',
    },
  },
  'top pod': {
    summary: 'Show the CPU and memory that Pods use',
    usage: '[NAME | -l SELECTOR]',
    examples: {
      'top pod -l app=web --sort-by=cpu': 'The busiest Pods of an app first',
    },
  },
  'top node': {
    summary: 'Show the CPU and memory in use on nodes',
    usage: '[NAME | -l SELECTOR]',
    examples: {
      'top node --sort-by=memory': 'The fullest nodes first',
    },
  },
};
