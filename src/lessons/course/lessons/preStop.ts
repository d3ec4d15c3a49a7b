import { PROBE, rolling } from '../../../scenario/starters/manifests';
import { COMPLETES, lessonStory, NO_FAILURES, type Outline, web } from '../parts';

export const preStop: Outline = {
  scenario: lessonStory({ documents: web(['replicas: 4', rolling(1, 0)], [PROBE]) }),
  question: { measure: 'failedRequests', choices: [{ is: 0 }, { atMost: 99 }, { atLeast: 100 }] },
  task: { controls: ['maxSurge', 'preStopSeconds'], goals: [NO_FAILURES, COMPLETES] },
  solution: { settings: { preStopSeconds: 5 } },
};
