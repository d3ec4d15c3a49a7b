import type { Topics } from '../topic';

export const CHANGING_TOPICS: Topics = {
  set: {
    summary: 'Change one part of an object',
    details: 'A change to a Pod template starts a rollout.',
    usage: 'SUBCOMMAND',
    examples: {
      'set image deploy/web nginx=nginx:1.28': 'Ship a new version',
    },
  },
  'set image': {
    summary: 'Change the image of containers',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE) CONTAINER=IMAGE...',
    examples: {
      'set image deploy/web nginx=nginx:1.28': 'One container, by its name',
      "set image deploy/web '*=nginx:1.28'": 'Every container',
    },
  },
  'set env': {
    summary: 'Change or list environment variables',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE) KEY=VALUE... KEY-...',
    examples: {
      'set env deploy/web MODE=fast DEBUG-': 'Set one and remove another',
      'set env deploy/web --from=configmap/settings': 'Take every key of a ConfigMap',
      'set env deploy/web --list': 'See what is set',
    },
  },
  'set resources': {
    summary: 'Change the requests and limits of containers',
    details: 'Requests decide where a Pod fits.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE)',
    examples: {
      'set resources deploy/web --requests=cpu=250m,memory=128Mi': 'Ask for a quarter of a core',
    },
  },
  'set selector': {
    summary: 'Change which Pods a Service sends requests to',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE) SELECTOR',
    examples: {
      'set selector service/web app=web,track=green': 'Switch from blue to green',
    },
  },
  'set serviceaccount': {
    summary: 'Change the ServiceAccount of a Pod template',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE) ACCOUNT',
    examples: {
      'set serviceaccount deploy/web builder': 'Run as another account',
    },
  },
  edit: {
    summary: 'Change a live object in the editor',
    details: 'The command waits until you save or close it.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE)',
    examples: {
      'edit deploy/web': 'Open a Deployment',
    },
  },
  patch: {
    summary: 'Change fields with a patch',
    details:
      'A strategic patch, the default, merges lists such as containers by name. A merge patch replaces lists whole. A JSON patch is a list of operations.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE) -p PATCH',
    examples: {
      'patch deploy web -p \'{"spec":{"minReadySeconds":10}}\'': 'Set one field',
      'patch deploy web --type=json -p \'[{"op":"remove","path":"/spec/strategy"}]\'':
        'Go back to the default strategy',
    },
  },
  replace: {
    summary: 'Overwrite objects with the contents of a file',
    usage: '-f FILE',
    examples: {
      'replace -f web.yaml': 'Fields that the file lacks go back to their defaults',
      'replace --force -f web.yaml': 'Delete and create again, to change a field that cannot be changed',
    },
  },
  label: {
    summary: 'Add, change or remove labels',
    details: 'Labels decide which ReplicaSet owns a Pod and which Services send it requests.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE) KEY=VALUE... KEY-...',
    examples: {
      'label node node-1 disk=ssd': 'Add one',
      'label pods -l app=web app=debug --overwrite': 'Take Pods away from their ReplicaSet',
      'label node node-1 disk-': 'Remove one',
    },
  },
  annotate: {
    summary: 'Add, change or remove annotations',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE) KEY=VALUE... KEY-...',
    examples: {
      "annotate deploy/web kubernetes.io/change-cause='Ship 1.28' --overwrite":
        'Name a revision in the rollout history',
    },
  },
  diff: {
    summary: 'Show what applying a file would change',
    details: 'It exits with 1 when there are differences, and with 2 when it fails.',
    usage: '-f FILE',
    examples: {
      'diff -f web.yaml': 'Look before you apply',
    },
  },
  delete: {
    summary: 'Delete objects, and wait until they are gone',
    details: 'What an object owns is deleted with it, unless you orphan it.',
    usage: '(TYPE NAME... | TYPE -l SELECTOR | TYPE --all | -f FILE)',
    examples: {
      'delete pods -l app=web': 'Watch a ReplicaSet replace its Pods',
      'delete deploy web --cascade=orphan': 'Leave its ReplicaSets running',
      'delete -f web.yaml': 'Everything that a file made',
    },
  },
};
