import { kubectl, rolling, service, workload } from '../../../scenario/starters/manifests';
import { available, command, COMPLETES, CONTAINER, exactly, lessonStory, type Outline } from '../parts';

export const undo: Outline = {
  scenario: lessonStory({
    documents: [
      workload({ spec: ['replicas: 3', rolling('100%', 0)] }).replace(
        'spec:',
        '  annotations:\n    kubernetes.io/change-cause: first release\nspec:',
      ),
      service(),
    ],
    steps: [
      kubectl(3, 'set image deploy/web nginx=nginx:1.28'),
      kubectl(13, 'set image deploy/web nginx=nginx:1.29'),
      kubectl(23, 'rollout undo deploy/web'),
      kubectl(33, 'rollout undo deploy/web'),
    ],
  }),
  question: {
    measure: 'field',
    path: `${CONTAINER}.image`,
    choices: exactly('nginx:1.27', 'nginx:1.28', 'nginx:1.29'),
  },
  task: {
    from: 'end',
    open: 'terminal',
    goals: [
      available(3, 'nginx:1.27'),
      { measure: 'field', path: '.metadata.annotations.kubernetes\\.io/change-cause', like: '*rollback*' },
      COMPLETES,
    ],
  },
  solution: {
    steps: [
      command('rollout', 'undo', 'deploy/web', '--to-revision=1'),
      command('annotate', 'deploy/web', 'kubernetes.io/change-cause=rollback', '--overwrite'),
    ],
  },
};
