import { EMPTY_SCENARIO } from '../../../scenario/scenario';
import { manifest } from '../../../scenario/starters/manifests';
import { COMPLETES, exactly, lessonStory, type Outline, patch } from '../parts';

const IMPORT = 'Job/default/import';

const podOf = (name: string): string =>
  `template:\n  spec:\n    restartPolicy: Never\n    containers:\n      - name: ${name}\n        image: ${name}:1.0`;

export const jobs: Outline = {
  workload: 'CronJob/default/report',
  scenario: lessonStory({
    file: 'jobs.yaml',
    documents: [
      manifest(
        'batch/v1',
        'CronJob',
        'report',
        `schedule: "* * * * *"\nconcurrencyPolicy: Allow\njobTemplate:\n  spec:\n${podOf('report').replace(/^/gm, '    ')}`,
      ),
      manifest('batch/v1', 'Job', 'import', `completions: 6\nparallelism: 1\n${podOf('import')}`),
    ],
    steps: [],
    apps: [...EMPTY_SCENARIO.apps, { image: 'report:*', workSeconds: 150 }, { image: 'import:*', workSeconds: 10 }],
  }),
  question: { measure: 'maxPods', choices: exactly(1, 2, 3) },
  task: {
    controls: ['concurrencyPolicy', 'parallelism'],
    goals: [
      { measure: 'maxPods', atMost: 1 },
      COMPLETES,
      { measure: 'outcome', of: IMPORT, is: 'complete' },
      { measure: 'seconds', of: IMPORT, atMost: 30 },
    ],
    keep: [{ path: '.spec.schedule' }, { path: '.spec.suspend' }, { of: IMPORT, path: '.spec.completions' }],
  },
  solution: { settings: { concurrencyPolicy: 'Forbid' }, steps: [patch('job/import', { spec: { parallelism: 3 } })] },
};
