import { kubectl, rolling } from '../../../scenario/starters/manifests';
import { available, command, COMPLETES, exactly, lessonStory, NO_FAILURES, type Outline, web } from '../parts';

export const midRollout: Outline = {
  scenario: lessonStory({
    documents: web(['replicas: 10', 'progressDeadlineSeconds: 20', rolling(3, 2)]),
    steps: [kubectl(5, 'set image deploy/web nginx=nginx:no-such-tag'), kubectl(15, 'scale deploy/web --replicas=15')],
  }),
  question: { measure: 'pods', image: 'nginx:no-such-tag', choices: exactly(5, 7, 10) },
  task: {
    from: 'end',
    open: 'terminal',
    goals: [available(15, 'nginx:1.28'), NO_FAILURES, COMPLETES],
  },
  solution: { steps: [command('set', 'image', 'deploy/web', 'nginx=nginx:1.28')] },
};
