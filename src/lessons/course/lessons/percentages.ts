import { PROBE, rolling } from '../../../scenario/starters/manifests';
import { COMPLETES, exactly, lessonStory, type Outline, web } from '../parts';

export const percentages: Outline = {
  scenario: lessonStory({ timing: 'textbook', documents: web(['replicas: 10', rolling('25%', '25%')], [PROBE]) }),
  question: { measure: 'maxPods', choices: exactly(10, 12, 13, 15) },
  task: {
    controls: ['maxSurge', 'maxUnavailable'],
    goals: [{ measure: 'maxPods', atMost: 10 }, { measure: 'minAvailable', atLeast: 9 }, COMPLETES],
  },
  solution: { settings: { maxSurge: '0%', maxUnavailable: '10%' } },
};
