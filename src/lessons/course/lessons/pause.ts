import { kubectl, rolling, SHIP } from '../../../scenario/starters/manifests';
import { COMPLETES, exactly, lessonStory, type Outline, web } from '../parts';

export const pause: Outline = {
  scenario: lessonStory({
    documents: web(['replicas: 4', rolling(2, 0)]),
    steps: [
      SHIP,
      kubectl(10, 'set env deploy/web LOG=debug'),
      kubectl(15, 'set resources deploy/web --limits=memory=256Mi'),
    ],
  }),
  question: { measure: 'newRevisions', choices: exactly(1, 2, 3) },
  task: {
    buttons: ['pause'],
    goals: [{ measure: 'newRevisions', is: 1 }, { measure: 'mixedSeconds', atLeast: 15 }, COMPLETES],
  },
  solution: {
    steps: [
      kubectl(2, 'rollout pause deploy/web'),
      kubectl(18, 'rollout resume deploy/web'),
      kubectl(21, 'rollout pause deploy/web'),
      kubectl(45, 'rollout resume deploy/web'),
    ],
  },
};
