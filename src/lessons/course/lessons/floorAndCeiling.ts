import { PROBE, rolling } from '../../../scenario/starters/manifests';
import { COMPLETES, exactly, lessonStory, type Outline, web } from '../parts';

export const floorAndCeiling: Outline = {
  scenario: lessonStory({ timing: 'textbook', documents: web(['replicas: 4', rolling(1, 1)], [PROBE]) }),
  question: { measure: 'minAvailable', choices: exactly(0, 2, 3, 4) },
  task: {
    controls: ['maxSurge', 'maxUnavailable'],
    goals: [{ measure: 'minAvailable', atLeast: 4 }, { measure: 'maxPods', atMost: 5 }, COMPLETES],
  },
  solution: { settings: { maxUnavailable: 0 } },
};
