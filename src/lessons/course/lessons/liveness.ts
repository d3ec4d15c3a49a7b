import { PRE_STOP, PROBE, rolling } from '../../../scenario/starters/manifests';
import { available, COMPLETES, CONTAINER, exactly, lessonStory, type Outline, web } from '../parts';

const SPEC = ['replicas: 3', 'progressDeadlineSeconds: 60', rolling('100%', 0)];
const LIVENESS = 'livenessProbe:\n  httpGet: { path: /, port: 80 }\n  periodSeconds: 5\n  failureThreshold: 3';
const STARTUP = 'startupProbe:\n  httpGet: { path: /, port: 80 }\n  periodSeconds: 5\n  failureThreshold: 12';

export const liveness: Outline = {
  scenario: lessonStory({
    documents: web(SPEC, [LIVENESS, PROBE, PRE_STOP]),
    rules: [{ image: 'nginx:1.28', bootSeconds: 30 }],
  }),
  question: { measure: 'outcome', choices: exactly('complete', 'stalled') },
  task: {
    open: 'editor',
    goals: [available(3, 'nginx:1.28'), { measure: 'restarts', is: 0 }, COMPLETES],
    keep: ['httpGet', 'periodSeconds', 'failureThreshold'].map((field) => ({
      path: `${CONTAINER}.livenessProbe.${field}`,
    })),
  },
  solution: { files: [{ name: 'web.yaml', text: web(SPEC, [STARTUP, LIVENESS, PROBE, PRE_STOP]).join('---\n') }] },
};
