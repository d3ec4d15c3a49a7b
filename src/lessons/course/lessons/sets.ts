import { kubectl, manifest, PROBE, workload } from '../../../scenario/starters/manifests';
import { available, command, exactly, lessonStory, type Outline, patch } from '../parts';

const AGENT = 'DaemonSet/default/agent';

export const sets: Outline = {
  workload: 'StatefulSet/default/db',
  scenario: lessonStory({
    file: 'apps.yaml',
    documents: [
      workload({
        kind: 'StatefulSet',
        name: 'db',
        image: 'redis:7.2',
        spec: ['replicas: 3', 'serviceName: db'],
        container: ['readinessProbe:\n  tcpSocket: { port: 6379 }\n  periodSeconds: 1'],
      }),
      manifest('v1', 'Service', 'db', 'clusterIP: None\nselector: { app: db }\nports:\n  - port: 6379'),
      workload({
        kind: 'DaemonSet',
        name: 'agent',
        image: 'agent:1.4',
        spec: ['updateStrategy:\n  type: OnDelete'],
        container: [PROBE],
      }),
    ],
    steps: [
      kubectl(3, 'set image daemonset/agent agent=agent:1.5'),
      kubectl(7, 'set image statefulset/db redis=redis:no-such-tag'),
      kubectl(18, 'rollout undo statefulset/db'),
    ],
    supply: false,
    traffic: { requestsPerSecond: 0 },
  }),
  question: { measure: 'pods', state: 'available', choices: exactly(3, 2, 0) },
  task: {
    from: 'end',
    open: 'terminal',
    goals: [
      available(3),
      { measure: 'minAvailable', atLeast: 2 },
      available(3, 'agent:1.5', AGENT),
      { measure: 'minAvailable', of: AGENT, atLeast: 2 },
    ],
  },
  solution: {
    steps: [
      command('delete', 'pod', 'db-2'),
      patch('daemonset/agent', { spec: { updateStrategy: { type: 'RollingUpdate' } } }),
    ],
  },
};
