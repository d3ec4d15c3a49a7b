import { PROBE, rolling } from '../../../scenario/starters/manifests';
import { COMPLETES, exactly, lessonStory, type Outline, web } from '../parts';

export const duration: Outline = {
  scenario: lessonStory({ timing: 'textbook', documents: web(['replicas: 8', rolling(1, 0)], [PROBE]) }),
  question: { measure: 'seconds', choices: exactly(5, 10, 20, 40) },
  task: {
    controls: ['maxSurge', 'maxUnavailable'],
    goals: [
      { measure: 'seconds', atMost: 10 },
      { measure: 'minAvailable', atLeast: 7 },
      { measure: 'maxPods', atMost: 11 },
      COMPLETES,
    ],
  },
  solution: { settings: { maxSurge: 3, maxUnavailable: 1 } },
};
