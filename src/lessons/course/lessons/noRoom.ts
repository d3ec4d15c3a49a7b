import { EMPTY_SCENARIO } from '../../../scenario/scenario';
import {
  kubectl,
  manifest,
  PRE_STOP,
  PROBE,
  requests,
  rolling,
  SHIP,
  workload,
} from '../../../scenario/starters/manifests';
import { available, CONTAINER, exactly, lessonStory, type Outline, patch, WEB, web } from '../parts';

const API = 'Deployment/team/api';
const CACHE = 'Deployment/default/cache';
const SPEC = ['replicas: 3', 'progressDeadlineSeconds: 20', rolling(1, 0)];
const ONE_A_NODE = `      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: { app: cache }
`;
const GIVE_WAY = { spec: { strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } } } };

const inTeam = (text: string): string => text.replace('spec:', '  namespace: team\nspec:');

export const noRoom: Outline = {
  workload: WEB,
  scenario: lessonStory({
    file: 'apps.yaml',
    documents: [
      ...web(SPEC, [requests('1500m'), PROBE, PRE_STOP]),
      inTeam(workload({ name: 'api', image: 'api:1.0', spec: SPEC })),
      inTeam(manifest('v1', 'ResourceQuota', 'pods', 'hard:\n  pods: 3')),
      workload({ name: 'cache', image: 'redis:7.2', spec: SPEC }) + ONE_A_NODE,
    ],
    steps: [
      SHIP,
      kubectl(5, 'set image deploy/api api=api:1.1 -n team'),
      kubectl(5, 'set image deploy/cache redis=redis:7.4'),
    ],
    nodes: { ...EMPTY_SCENARIO.nodes, cpu: '2' },
  }),
  question: { measure: 'pods', state: 'available', image: 'nginx:1.28', choices: exactly(0, 1, 3) },
  task: {
    from: 'end',
    controls: ['maxSurge', 'maxUnavailable'],
    goals: [
      available(3, 'nginx:1.28'),
      available(3, 'api:1.1', API),
      available(3, 'redis:7.4', CACHE),
      { measure: 'minAvailable', atLeast: 2 },
    ],
    keep: [
      { path: `${CONTAINER}.resources` },
      { of: 'ResourceQuota/team/pods', path: '.spec.hard' },
      { of: CACHE, path: '.spec.template.spec.affinity' },
    ],
  },
  solution: {
    steps: [
      patch('deploy/web', GIVE_WAY),
      patch('deploy/api', GIVE_WAY, '-n', 'team'),
      patch('deploy/cache', GIVE_WAY),
    ],
  },
};
