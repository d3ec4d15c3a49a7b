import { PRE_STOP, PROBE, rolling } from '../../../scenario/starters/manifests';
import { COMPLETES, lessonStory, type Outline, web } from '../parts';

export const recreate: Outline = {
  scenario: lessonStory({
    documents: web(['replicas: 4', rolling(2, 0)], [PROBE, PRE_STOP.replace('5', '10')]),
  }),
  question: { measure: 'mixedSeconds', choices: [{ is: 0 }, { atLeast: 0.1 }] },
  task: {
    controls: ['strategy', 'preStopSeconds'],
    goals: [{ measure: 'mixedSeconds', is: 0 }, { measure: 'failedRequests', atMost: 600 }, COMPLETES],
  },
  solution: { settings: { strategy: 'Recreate', preStopSeconds: 0 } },
};
