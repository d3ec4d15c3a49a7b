import type { TextFile } from '../../../scenario/scenario';
import {
  kubectl,
  manifest,
  PRE_STOP,
  PROBE,
  requests,
  rolling,
  service,
  workload,
} from '../../../scenario/starters/manifests';
import { exactly, lessonStory, NO_FAILURES, type Outline } from '../parts';

const AUTOSCALER = `scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
minReplicas: 1
maxReplicas: 10
metrics:
  - type: Resource
    resource:
      name: cpu
      target: { type: Utilization, averageUtilization: 50 }`;

const version = (image: string, ...spec: string[]): string =>
  workload({ image, spec: [...spec, rolling('25%', 0)], container: [requests('200m'), PROBE, PRE_STOP] });
const release = (...spec: string[]): TextFile[] => [{ name: 'release.yaml', text: version('nginx:1.28', ...spec) }];

export const autoscaler: Outline = {
  scenario: lessonStory({
    documents: [
      version('nginx:1.27'),
      service(),
      manifest('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', AUTOSCALER),
    ],
    steps: [
      { at: 1, load: 55 },
      { at: 25, load: 160 },
      { ...kubectl(62, 'apply -f release.yaml'), files: release('replicas: 2') },
    ],
    traffic: { requestsPerSecond: 20 },
    rules: [{ image: '*', capacity: 60 }],
  }),
  question: { measure: 'field', path: '.spec.replicas', at: 63, choices: exactly(2, 8, 10) },
  task: {
    open: 'editor',
    goals: [
      NO_FAILURES,
      { measure: 'trafficPercent', image: 'nginx:1.28', is: 100 },
      {
        measure: 'field',
        path: '.metadata.annotations.kubectl\\.kubernetes\\.io/last-applied-configuration',
        unlike: '*"replicas"*',
      },
    ],
    keep: [{ of: 'HorizontalPodAutoscaler/default/web', path: '.spec' }],
    allow: ['replicas'],
  },
  solution: { files: release() },
};
