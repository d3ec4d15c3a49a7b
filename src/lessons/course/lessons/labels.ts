import { available, command, exactly, lessonStory, onFirstPod, type Outline, web } from '../parts';

export const labels: Outline = {
  scenario: lessonStory({
    documents: web(['replicas: 3']),
    steps: [onFirstPod(5, 'label pod web-pod app=debug --overwrite')],
  }),
  question: { measure: 'pods', selector: 'app', choices: exactly(2, 3, 4) },
  task: {
    from: 'end',
    open: 'terminal',
    goals: [available(3), { measure: 'pods', madeAfter: 0, is: 0 }],
  },
  solution: { steps: [command('label', 'pods', '-l', 'app=debug', 'app=web', '--overwrite')] },
};
