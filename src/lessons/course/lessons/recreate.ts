import { rolling } from '../../../scenario/starters/manifests';
import { COMPLETES, lessonStory, type Outline, web } from '../parts';

export const recreate: Outline = {
  scenario: lessonStory({ documents: web(['replicas: 4', rolling(2, 0)]) }),
  question: { measure: 'mixedSeconds', choices: [{ is: 0 }, { atLeast: 0.1 }] },
  task: {
    controls: ['strategy'],
    goals: [{ measure: 'mixedSeconds', is: 0 }, COMPLETES],
  },
  solution: { settings: { strategy: 'Recreate' } },
};
