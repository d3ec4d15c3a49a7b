import { kubectl, rolling } from '../../../scenario/starters/manifests';
import { available, command, COMPLETES, exactly, lessonStory, NO_FAILURES, type Outline, web } from '../parts';

export const badImage: Outline = {
  scenario: lessonStory({
    documents: web(['replicas: 4', 'progressDeadlineSeconds: 20', rolling(1, 1)]),
    steps: [kubectl(5, 'set image deploy/web nginx=nginx:1.82')],
    rules: [{ image: 'nginx:1.82', missing: true }],
  }),
  question: { measure: 'pods', state: 'available', choices: exactly(4, 3, 0) },
  task: {
    from: 'end',
    open: 'terminal',
    buttons: ['undo'],
    goals: [COMPLETES, available(4), NO_FAILURES],
  },
  solution: { steps: [command('rollout', 'undo', 'deploy/web')] },
};
