import { PROBE, rolling } from '../../../scenario/starters/manifests';
import { COMPLETES, exactly, lessonStory, NO_FAILURES, type Outline, web } from '../parts';

export const terminating: Outline = {
  scenario: lessonStory({
    documents: web(['replicas: 4', rolling(1, 0)], [PROBE]),
    rules: [{ image: '*', onSigterm: 'ignore' }],
  }),
  question: { measure: 'maxPods', choices: exactly(4, 5, 8) },
  task: {
    controls: ['terminationGracePeriodSeconds', 'minReadySeconds'],
    goals: [{ measure: 'maxPods', atMost: 6 }, NO_FAILURES, COMPLETES],
  },
  solution: { settings: { terminationGracePeriodSeconds: 3 } },
};
