import { PRE_STOP, rolling } from '../../../scenario/starters/manifests';
import { COMPLETES, lessonStory, NO_FAILURES, NONE_OR_SOME, type Outline, web } from '../parts';

export const readiness: Outline = {
  scenario: lessonStory({
    documents: web(['replicas: 4', rolling(1, 0)], [PRE_STOP]),
    rules: [{ image: '*', bootSeconds: 8 }],
  }),
  question: { measure: 'failedRequests', choices: NONE_OR_SOME },
  task: { controls: ['readinessProbe', 'minReadySeconds'], goals: [NO_FAILURES, COMPLETES] },
  solution: { settings: { readinessProbe: true } },
};
