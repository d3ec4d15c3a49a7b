import { exactly, lessonStory, onFirstPod, type Outline, web } from '../parts';

export const selfHealing: Outline = {
  scenario: lessonStory({
    documents: web(['replicas: 3']),
    steps: [onFirstPod(10, 'delete pod web-pod')],
  }),
  question: { measure: 'pods', state: 'available', choices: exactly(0, 2, 3) },
  task: {
    controls: ['replicas'],
    goals: [
      { measure: 'minAvailable', atLeast: 3 },
      { measure: 'pods', atMost: 4 },
    ],
  },
  solution: { settings: { replicas: 4 } },
};
