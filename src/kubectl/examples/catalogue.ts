/** Stand-ins for the files of the Kubernetes documentation, with the names, labels and images that its tutorials rely on. */
import type { JsonObject } from '../../kube/types';
import { container, object, pod, service, workload } from './shapes';

const NGINX = { app: 'nginx' };
const MY_NGINX = { run: 'my-nginx' };
const PHP_APACHE = { run: 'php-apache' };
const HELLO_APP = 'gcr.io/google-samples/hello-app';

function nginxDeployment(replicas: number | undefined, tag: string, spec: JsonObject = {}): JsonObject {
  const podSpec = { containers: [container('nginx', `nginx:${tag}`, 80)] };
  return workload({
    kind: 'Deployment',
    name: 'nginx-deployment',
    podLabels: NGINX,
    spec: { replicas, ...spec },
    podSpec,
  });
}

function job(name: string, command: JsonObject, spec: JsonObject): JsonObject {
  return object('batch/v1', 'Job', name, {
    ...spec,
    template: { spec: { containers: [command], restartPolicy: 'Never' } },
  });
}

function logCollector(spec: JsonObject, more: JsonObject = {}): JsonObject {
  const name = 'fluentd-elasticsearch';
  const tolerations = [{ key: 'node-role.kubernetes.io/control-plane', operator: 'Exists', effect: 'NoSchedule' }];
  const containers = [container(name, 'quay.io/fluentd_elasticsearch/fluentd:v5.0.1', undefined, more)];
  const daemonSet = workload({
    kind: 'DaemonSet',
    name,
    podLabels: { name },
    spec,
    podSpec: { tolerations, containers },
  });
  return { ...daemonSet, metadata: { name, namespace: 'kube-system', labels: { 'k8s-app': 'fluentd-logging' } } };
}

function webStatefulSet(spec: JsonObject): JsonObject[] {
  const server = container('nginx', 'registry.k8s.io/nginx-slim:0.21', undefined, {
    ports: [{ containerPort: 80, name: 'web' }],
    volumeMounts: [{ name: 'www', mountPath: '/usr/share/nginx/html' }],
  });
  const claim = {
    metadata: { name: 'www' },
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
  };
  return [
    service('nginx', NGINX, { clusterIP: 'None', ports: [{ port: 80, name: 'web' }] }),
    workload({
      kind: 'StatefulSet',
      name: 'web',
      podLabels: NGINX,
      spec: { serviceName: 'nginx', replicas: 2, ...spec, volumeClaimTemplates: [claim] },
      podSpec: { containers: [server] },
    }),
  ];
}

function budget(spec: JsonObject): JsonObject[] {
  return [
    object('policy/v1', 'PodDisruptionBudget', 'zk-pdb', { ...spec, selector: { matchLabels: { app: 'zookeeper' } } }),
  ];
}

function autoscaler(name: string, kind: string, target: string, minReplicas: number): JsonObject[] {
  const cpu = { type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: 50 } } };
  const scaleTargetRef = { apiVersion: 'apps/v1', kind, name: target };
  return [
    object('autoscaling/v2', 'HorizontalPodAutoscaler', name, {
      scaleTargetRef,
      minReplicas,
      maxReplicas: 10,
      metrics: [cpu],
    }),
  ];
}

const COLLECTOR_RESOURCES = { resources: { requests: { cpu: '100m', memory: '200Mi' }, limits: { memory: '200Mi' } } };
const ONE_AT_A_TIME = { updateStrategy: { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: 1 } } };
const GREETING = container('hello', 'busybox:1.28', undefined, {
  command: ['/bin/sh', '-c', 'date; echo Hello from the Kubernetes cluster'],
});

/** By path below `examples/`. */
export const CATALOGUE = new Map<string, JsonObject[]>(
  Object.entries({
    'controllers/nginx-deployment.yaml': [
      { ...nginxDeployment(3, '1.14.2'), metadata: { name: 'nginx-deployment', labels: NGINX } },
    ],
    'application/deployment.yaml': [nginxDeployment(2, '1.14.2')],
    'application/deployment-update.yaml': [nginxDeployment(2, '1.16.1')],
    'application/deployment-scale.yaml': [nginxDeployment(4, '1.16.1')],
    'application/simple_deployment.yaml': [nginxDeployment(undefined, '1.14.2', { minReadySeconds: 5 })],
    'application/update_deployment.yaml': [nginxDeployment(undefined, '1.16.1')],
    'controllers/frontend.yaml': [
      workload({
        kind: 'ReplicaSet',
        name: 'frontend',
        labels: { app: 'guestbook', tier: 'frontend' },
        podLabels: { tier: 'frontend' },
        spec: { replicas: 3 },
        podSpec: {
          containers: [container('php-redis', 'us-docker.pkg.dev/google-samples/containers/gke/gb-frontend:v5')],
        },
      }),
    ],
    'controllers/hpa-rs.yaml': autoscaler('frontend-scaler', 'ReplicaSet', 'frontend', 3),
    'pods/pod-rs.yaml': [1, 2].map((n) =>
      pod(`pod${n}`, [container(`hello${n}`, `${HELLO_APP}:${3 - n}.0`)], { tier: 'frontend' }),
    ),
    'pods/simple-pod.yaml': [pod('nginx', [container('nginx', 'nginx:1.14.2', 80)])],
    'controllers/replication.yaml': [
      object('v1', 'ReplicationController', 'nginx', {
        replicas: 3,
        selector: NGINX,
        template: { metadata: { labels: NGINX }, spec: { containers: [container('nginx', 'nginx', 80)] } },
      }),
    ],
    'controllers/job.yaml': [
      job(
        'pi',
        container('pi', 'perl:5.34.0', undefined, { command: ['perl', '-Mbignum=bpi', '-wle', 'print bpi(2000)'] }),
        { backoffLimit: 4 },
      ),
    ],
    'application/job/cronjob.yaml': [
      object('batch/v1', 'CronJob', 'hello', {
        schedule: '* * * * *',
        jobTemplate: { spec: { template: { spec: { containers: [GREETING], restartPolicy: 'OnFailure' } } } },
      }),
    ],
    'controllers/daemonset.yaml': [logCollector({}, COLLECTOR_RESOURCES)],
    'controllers/fluentd-daemonset.yaml': [logCollector(ONE_AT_A_TIME)],
    'controllers/fluentd-daemonset-update.yaml': [logCollector(ONE_AT_A_TIME, COLLECTOR_RESOURCES)],
    'application/php-apache.yaml': [
      workload({
        kind: 'Deployment',
        name: 'php-apache',
        podLabels: PHP_APACHE,
        spec: {},
        podSpec: {
          containers: [
            container('php-apache', 'registry.k8s.io/hpa-example', 80, {
              resources: { requests: { cpu: '200m' }, limits: { cpu: '500m' } },
            }),
          ],
        },
      }),
      service('php-apache', PHP_APACHE, { ports: [{ port: 80 }] }),
    ],
    'application/hpa/php-apache.yaml': autoscaler('php-apache', 'Deployment', 'php-apache', 1),
    'application/web/web.yaml': webStatefulSet({}),
    'application/web/web-parallel.yaml': webStatefulSet({ podManagementPolicy: 'Parallel' }),
    'service/networking/run-my-nginx.yaml': [
      workload({
        kind: 'Deployment',
        name: 'my-nginx',
        podLabels: MY_NGINX,
        spec: { replicas: 2 },
        podSpec: { containers: [container('my-nginx', 'nginx', 80)] },
      }),
    ],
    'service/networking/nginx-svc.yaml': [service('my-nginx', MY_NGINX, { ports: [{ port: 80, protocol: 'TCP' }] })],
    'policy/zookeeper-pod-disruption-budget-minavailable.yaml': budget({ minAvailable: 2 }),
    'policy/zookeeper-pod-disruption-budget-maxunavailable.yaml': budget({ maxUnavailable: 1 }),
  }),
);
