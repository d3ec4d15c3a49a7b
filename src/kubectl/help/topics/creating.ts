import type { Topics } from '../topic';

export const CREATING_TOPICS: Topics = {
  apply: {
    summary: 'Create objects from a file, or bring them in line with it',
    details:
      'It compares the file, the live object and the file that was applied last. A field that you remove from the file is removed, and one that was never in it is left alone.',
    usage: '-f FILE',
    examples: {
      'apply -f web.yaml': 'Create or update',
      'apply -f web.yaml --dry-run=server': 'Check that the server would accept it',
    },
  },
  'apply view-last-applied': {
    summary: 'Print the file that was applied last',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE)',
    examples: {
      'apply view-last-applied deploy/web': 'What the next apply will compare with',
    },
  },
  'apply set-last-applied': {
    summary: 'Overwrite the record of what was applied last',
    usage: '-f FILE',
    examples: { 'apply set-last-applied -f web.yaml': 'Change what the next apply compares with, and nothing else' },
  },
  create: {
    summary: 'Create objects from a file or from flags',
    details: 'It fails if the object exists.',
    usage: '(-f FILE | SUBCOMMAND)',
    examples: {
      'create -f web.yaml': 'From a file',
      'create deployment web --image=nginx:1.27 --dry-run=client -o yaml': 'Write a manifest to start from',
    },
  },
  'create deployment': {
    summary: 'Create a Deployment',
    usage: 'NAME --image=IMAGE [-- COMMAND...]',
    examples: {
      'create deployment web --image=nginx:1.27 --replicas=4': 'Four Pods labelled app=web',
    },
  },
  'create job': {
    summary: 'Create a Job',
    usage: 'NAME (--image=IMAGE [-- COMMAND...] | --from=cronjob/NAME)',
    examples: {
      'create job greet --image=busybox -- echo hello': 'Run a command once',
      'create job now --from=cronjob/report': "Run a CronJob's work without waiting for its schedule",
    },
  },
  'create cronjob': {
    summary: 'Create a CronJob',
    usage: 'NAME --image=IMAGE --schedule=CRON [-- COMMAND...]',
    examples: {
      "create cronjob report --image=busybox --schedule='*/5 * * * *' -- echo done": 'Every five minutes',
    },
  },
  'create namespace': {
    summary: 'Create a namespace',
    usage: 'NAME',
    examples: {
      'create namespace staging': 'A place for a second copy of an app',
    },
  },
  'create configmap': {
    summary: 'Create a ConfigMap',
    usage: 'NAME',
    examples: {
      'create configmap settings --from-literal=mode=fast': 'From a key and a value',
      'create configmap settings --from-file=app.conf': 'From a file',
    },
  },
  'create secret': {
    summary: 'Create a Secret',
    usage: 'SUBCOMMAND',
    examples: {
      'create secret generic login --from-literal=password=example': 'From a key and a value',
    },
  },
  'create secret generic': {
    summary: 'Create a Secret from values or files',
    usage: 'NAME',
    examples: {
      'create secret generic login --from-literal=password=example': 'From a key and a value',
    },
  },
  'create secret docker-registry': {
    summary: 'Create a Secret for an image registry',
    usage: 'NAME',
    examples: {
      'create secret docker-registry pull --docker-username=me --docker-password=example': 'For imagePullSecrets',
    },
  },
  'create secret tls': {
    summary: 'Create a Secret from a certificate and its key',
    usage: 'NAME --cert=FILE --key=FILE',
    examples: {
      'create secret tls site --cert=site.crt --key=site.key': 'From two files',
    },
  },
  'create service': {
    summary: 'Create a Service',
    details: 'It selects the Pods labelled app=NAME.',
    usage: 'SUBCOMMAND',
    examples: {
      'create service clusterip web --tcp=80:8080': 'Port 80 leads to port 8080 of the Pods',
    },
  },
  'create service clusterip': {
    summary: 'Create a Service with an address inside the cluster',
    usage: 'NAME --tcp=PORT[:TARGET]',
    examples: {
      'create service clusterip web --tcp=80:8080': 'Port 80 leads to port 8080 of the Pods',
    },
  },
  'create service nodeport': {
    summary: 'Create a Service with a port on every node',
    usage: 'NAME --tcp=PORT[:TARGET]',
    examples: {
      'create service nodeport web --tcp=80 --node-port=30080': 'On a port of your choice',
    },
  },
  'create service loadbalancer': {
    summary: 'Create a Service that asks for an outside address',
    usage: 'NAME --tcp=PORT[:TARGET]',
    examples: {
      'create service loadbalancer web --tcp=80': 'On port 80',
    },
  },
  'create service externalname': {
    summary: 'Create a Service that stands for a host name',
    usage: 'NAME --external-name=HOST',
    examples: {
      'create service externalname db --external-name=db.example.com': 'A short name for a database elsewhere',
    },
  },
  'create serviceaccount': {
    summary: 'Create a ServiceAccount',
    usage: 'NAME',
    examples: {
      'create serviceaccount builder': 'An identity for Pods',
    },
  },
  'create quota': {
    summary: 'Create a ResourceQuota',
    details: 'Surge Pods count against it too.',
    usage: 'NAME --hard=RESOURCE=AMOUNT,...',
    examples: {
      'create quota cap --hard=pods=5,requests.cpu=2': 'At most five Pods and two cores',
    },
  },
  'create poddisruptionbudget': {
    summary: 'Create a PodDisruptionBudget',
    details: 'It holds back drains and other evictions, but not rollouts.',
    usage: 'NAME --selector=SELECTOR',
    examples: {
      'create pdb web --selector=app=web --min-available=3': 'Keep three Pods through a drain',
    },
  },
  run: {
    summary: 'Start one Pod that no controller looks after',
    usage: 'NAME --image=IMAGE [-- ARGUMENT...]',
    examples: {
      'run solo --image=nginx:1.27': 'A Pod that stays',
      'run probe --rm -it --restart=Never --image=busybox -- wget -qO- web': 'Ask a Service which version answers',
    },
  },
  expose: {
    summary: 'Put a Service in front of a workload or a Pod',
    details: 'The Service takes its selector from the object.',
    usage: '(TYPE NAME | TYPE/NAME | -f FILE)',
    examples: {
      'expose deploy web --port=80 --target-port=8080': 'Port 80 leads to port 8080 of the Pods',
    },
  },
  'create priorityclass': {
    summary: 'Create a PriorityClass, which ranks Pods when room is short',
    usage: 'NAME',
    examples: { 'create priorityclass high --value=1000': 'For priorityClassName' },
  },
};
