import { rolling } from '../../../scenario/starters/manifests';
import { CONTAINER, lessonStory, type Outline, web } from '../parts';

export const minReady: Outline = {
  scenario: lessonStory({
    documents: web(['replicas: 4', 'minReadySeconds: 0', 'progressDeadlineSeconds: 90', rolling(2, 0)]),
    rules: [{ image: 'nginx:1.28', crashAfterSeconds: 20 }],
  }),
  question: { measure: 'minAvailable', choices: [{ is: 4 }, { is: 3 }, { atMost: 2 }] },
  task: {
    controls: ['minReadySeconds', 'maxSurge'],
    goals: [
      { measure: 'minAvailable', atLeast: 4 },
      { measure: 'outcome', is: 'stalled' },
    ],
    keep: [{ path: `${CONTAINER}.image` }],
  },
  solution: { settings: { minReadySeconds: 25 } },
};
