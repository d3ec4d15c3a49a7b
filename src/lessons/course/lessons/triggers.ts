import { kubectl, PRE_STOP, PROBE, rolling } from '../../../scenario/starters/manifests';
import { available, command, exactly, lessonStory, NO_FAILURES, type Outline, patch, web } from '../parts';

export const triggers: Outline = {
  scenario: lessonStory({
    documents: [
      ...web(['replicas: 3', rolling('100%', 0)], ['envFrom:\n  - configMapRef: { name: settings }', PROBE, PRE_STOP]),
      'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\ndata:\n  GREETING: hello\n',
    ],
    steps: [
      kubectl(3, 'set env deploy/web LOG=debug'),
      kubectl(18, 'scale deploy/web --replicas=4'),
      { at: 28, ...patch('configmap/settings', { data: { GREETING: 'welcome' } }) },
    ],
  }),
  question: { measure: 'newRevisions', choices: exactly(0, 1, 2, 3) },
  task: {
    from: 'end',
    buttons: ['restart'],
    goals: [{ ...available(4), madeAfter: 28 }, NO_FAILURES],
  },
  solution: { steps: [command('rollout', 'restart', 'deploy/web')] },
};
