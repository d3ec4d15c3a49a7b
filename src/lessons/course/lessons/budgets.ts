import { kubectl, manifest, rolling, SHIP } from '../../../scenario/starters/manifests';
import { exactly, lessonStory, type Outline, web } from '../parts';

const BUDGET = 'PodDisruptionBudget/default/web';

export const budgets: Outline = {
  scenario: lessonStory({
    documents: [
      ...web(['replicas: 4', rolling(1, 1)]),
      manifest('policy/v1', 'PodDisruptionBudget', 'web', 'minAvailable: 4\nselector:\n  matchLabels: { app: web }'),
    ],
    steps: [SHIP, kubectl(30, 'drain node-2 --ignore-daemonsets')],
  }),
  question: { measure: 'minAvailable', choices: exactly(4, 3, 2) },
  task: {
    controls: ['budgetMinAvailable', 'replicas'],
    goals: [
      { measure: 'pods', node: 'node-2', is: 0 },
      { measure: 'field', of: BUDGET, path: '.status.disruptionsAllowed', is: 1 },
      { measure: 'minAvailable', atLeast: 3 },
    ],
  },
  solution: { settings: { budgetMinAvailable: 3 } },
};
