import { kubectl, service, workload } from '../../../scenario/starters/manifests';
import { available, command, exactly, lessonStory, NO_FAILURES, type Outline } from '../parts';

const BLUE = 'Deployment/default/blue';

const colour = (name: string, replicas: number, image: string): string =>
  workload({ name, labels: `app: web, version: ${name}`, image, spec: [`replicas: ${replicas}`] });

export const blueGreen: Outline = {
  workload: 'Deployment/default/green',
  scenario: lessonStory({
    documents: [colour('blue', 4, 'nginx:1.27'), colour('green', 0, 'nginx:1.28'), service()],
    steps: [kubectl(5, 'scale deploy/green --replicas=1')],
    rules: [{ image: '*', capacity: 20 }],
  }),
  question: { measure: 'trafficPercent', image: 'nginx:1.28', choices: exactly(0, 20, 50, 100) },
  task: {
    from: 'end',
    open: 'terminal',
    buttons: ['scale'],
    goals: [{ measure: 'trafficPercent', image: 'nginx:1.28', is: 100 }, available(4, 'nginx:1.27', BLUE), NO_FAILURES],
  },
  solution: {
    steps: [
      command('scale', 'deploy/green', '--replicas=4'),
      { wait: 10 },
      command('set', 'selector', 'service/web', 'app=web,version=green'),
    ],
  },
};
