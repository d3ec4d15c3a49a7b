/** Starting points, in Monaco's snippet syntax: `${1:web}` is a stop for Tab, and `$1` repeats what is typed there. */

const indent = (text: string, spaces: number): string => text.replaceAll(/^/gm, ' '.repeat(spaces));

const object = (apiVersion: string, kind: string, name: string, body: string): [string, string] => [
  kind,
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: \${1:${name}}\n${body}\n`,
];
const spec = (...parts: string[]): string => `spec:\n${indent(parts.join('\n'), 2)}`;

const SERVER = spec(
  'containers:',
  '  - name: app',
  '    image: ${2:nginx:1.27}',
  '    ports:',
  '      - containerPort: 80',
);
const SELECTOR = 'selector:\n  matchLabels:\n    app: $1';
const TEMPLATE = `template:\n  metadata:\n    labels:\n      app: $1\n${indent(SERVER, 2)}`;
const JOB_TEMPLATE = `template:
  spec:
    restartPolicy: Never
    containers:
      - name: work
        image: busybox:1.36
        command: [sh, -c, "\${3:sleep 5; echo done}"]`;
const CPU_METRIC = `metrics:
  - type: Resource
    resource:
      name: cpu
      target:
        type: Utilization
        averageUtilization: \${4:60}`;

/** A whole object, by kind. */
export const OBJECT_SNIPPETS = new Map([
  object('apps/v1', 'Deployment', 'web', spec('replicas: ${3:3}', SELECTOR, TEMPLATE)),
  object('v1', 'Service', 'web', spec('selector:\n  app: $1', 'ports:\n  - port: ${2:80}')),
  object('v1', 'Pod', 'web', SERVER),
  object('apps/v1', 'ReplicaSet', 'web', spec('replicas: ${3:3}', SELECTOR, TEMPLATE)),
  object('apps/v1', 'DaemonSet', 'agent', spec(SELECTOR, TEMPLATE)),
  object('apps/v1', 'StatefulSet', 'db', spec('serviceName: $1', 'replicas: ${3:3}', SELECTOR, TEMPLATE)),
  object('batch/v1', 'Job', 'report', spec('completions: ${2:3}', JOB_TEMPLATE)),
  object(
    'batch/v1',
    'CronJob',
    'report',
    spec('schedule: "${2:*/5 * * * *}"', 'jobTemplate:', indent(spec(JOB_TEMPLATE), 2)),
  ),
  object(
    'autoscaling/v2',
    'HorizontalPodAutoscaler',
    'web',
    spec(
      'scaleTargetRef:\n  apiVersion: apps/v1\n  kind: Deployment\n  name: $1',
      'minReplicas: ${2:2}',
      'maxReplicas: ${3:10}',
      CPU_METRIC,
    ),
  ),
  object('policy/v1', 'PodDisruptionBudget', 'web', spec('maxUnavailable: ${2:1}', SELECTOR)),
  object('v1', 'ResourceQuota', 'team', spec('hard:\n  pods: "${2:10}"')),
  object(
    'v1',
    'LimitRange',
    'defaults',
    spec('limits:\n  - type: Container\n    defaultRequest:\n      cpu: ${2:100m}'),
  ),
  object('v1', 'ConfigMap', 'settings', 'data:\n  ${2:GREETING}: ${3:hello}'),
  object('v1', 'Secret', 'login', 'stringData:\n  ${2:PASSWORD}: ${3:change-me}'),
  object(
    'v1',
    'PersistentVolumeClaim',
    'data',
    spec('accessModes: [ReadWriteOnce]', 'resources:\n  requests:\n    storage: ${2:1Gi}'),
  ),
  object('v1', 'Namespace', 'team', ''),
]);

const HTTP_CHECK = 'httpGet:\n  path: ${1:/}\n  port: ${2:80}';
const PACE = 'maxSurge: ${1:1}\nmaxUnavailable: ${2:0}';

/** What usually goes under a field, by `Type.field`. */
export const FIELD_SNIPPETS = new Map(
  Object.entries({
    'DeploymentSpec.strategy': `type: RollingUpdate\nrollingUpdate:\n${indent(PACE, 2)}`,
    'DeploymentStrategy.rollingUpdate': PACE,
    'DaemonSetSpec.updateStrategy': 'type: RollingUpdate\nrollingUpdate:\n  maxUnavailable: ${1:1}',
    'StatefulSetSpec.updateStrategy': 'type: RollingUpdate\nrollingUpdate:\n  partition: ${1:0}',
    'PodSpec.containers': '- name: ${1:app}\n  image: ${2:nginx:1.27}',
    'PodSpec.initContainers': '- name: ${1:prepare}\n  image: busybox:1.36\n  command: [sh, -c, "${2:sleep 5}"]',
    'PodSpec.tolerations': '- key: ${1:dedicated}\n  operator: Exists\n  effect: ${2:NoSchedule}',
    'PodSpec.topologySpreadConstraints':
      '- maxSkew: 1\n  topologyKey: kubernetes.io/hostname\n  whenUnsatisfiable: DoNotSchedule\n  labelSelector:\n    matchLabels:\n      app: ${1:web}',
    'Affinity.podAntiAffinity':
      'requiredDuringSchedulingIgnoredDuringExecution:\n  - topologyKey: kubernetes.io/hostname\n    labelSelector:\n      matchLabels:\n        app: ${1:web}',
    'Container.readinessProbe': `${HTTP_CHECK}\nperiodSeconds: \${3:2}`,
    'Container.livenessProbe': `${HTTP_CHECK}\ninitialDelaySeconds: \${3:10}`,
    'Container.startupProbe': `${HTTP_CHECK}\nperiodSeconds: 2\nfailureThreshold: \${3:30}`,
    'Container.lifecycle': 'preStop:\n  sleep:\n    seconds: ${1:5}',
    'Container.resources': 'requests:\n  cpu: ${1:250m}\n  memory: ${2:128Mi}',
    'Container.env': '- name: ${1:NAME}\n  value: "${2:value}"',
    'Container.envFrom': '- configMapRef:\n    name: ${1:settings}',
    'Container.ports': '- containerPort: ${1:80}',
    'Lifecycle.preStop': 'sleep:\n  seconds: ${1:5}',
    'Probe.httpGet': 'path: ${1:/}\nport: ${2:80}',
    'ServiceSpec.ports': '- port: ${1:80}\n  targetPort: ${2:80}',
  }).map(([field, body]) => [field, indent(body, 2)]),
);
