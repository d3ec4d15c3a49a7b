/** Drills in which a fault is to be found. */
import type { Step } from '../../scenario/scenario';
import { COMPLETES, CONTAINER } from '../course/parts';
import { answers, type DrillOutline, type Paper, runs, t } from './parts';

/** The steps that cause a fault, and those that mend it. */
type Fault = [cause: Step[], cure: Step[]];

export function rollback(paper: Paper): DrillOutline {
  const { name } = paper;
  const replicas = paper.between('replicas', 2, 4);
  const pool = 10 * paper.between('pool', 2, 9);
  const good = paper.between('good', 2, 4);
  const releases = [2, 3, 4, 5, 6].flatMap((revision) => {
    const env = [{ name: 'DB_POOL', value: String(revision <= good ? pool : revision) }];
    const containers = [{ name, image: paper.image(revision - 1), env }];
    return [paper.patch('deploy', { spec: { template: { spec: { containers } } } }), { wait: 30 }];
  });
  const template = `${CONTAINER}['image','env']`;
  return {
    scenario: paper.story(paper.app(replicas), releases),
    values: { pool },
    goals: [
      { text: t('check.revision'), measure: 'field', path: template, like: `${paper.image(good - 1)} *"${pool}"*` },
      COMPLETES,
    ],
    solution: [paper.kubectl(`rollout undo deploy/${name} --to-revision=${good}`)],
  };
}

export function stuck(paper: Paper): DrillOutline {
  const { name } = paper;
  const replicas = paper.between('replicas', 3, 6);
  const image = paper.image(paper.between('minor', 1, 9));
  const mistyped = image.replace(':', ':v');
  const change = (container: object): Step =>
    paper.patch('deploy', { spec: { template: { spec: { containers: [{ name, ...container }] } } } });
  const probing = (path: string): object => ({ readinessProbe: { httpGet: { path } } });
  const faults = {
    tag: [[paper.setImage(mistyped)], [paper.setImage(image)]],
    probe: [[change({ image, ...probing('/health') })], [change(probing('/healthz'))]],
    config: [
      [change({ image, envFrom: [{ configMapRef: { name: `${name}-config` } }] })],
      [paper.kubectl(`create configmap ${name}-config`)],
    ],
    cpu: [
      [change({ image, resources: { requests: { cpu: '250' } } })],
      [paper.kubectl(`set resources deploy/${name} --requests=cpu=250m`)],
    ],
    paused: [
      [paper.kubectl(`rollout pause deploy/${name}`), paper.setImage(image)],
      [paper.kubectl(`rollout resume deploy/${name}`)],
    ],
  } satisfies Record<string, Fault>;
  const fault = paper.pick('fault', ['tag', 'probe', 'config', 'cpu', 'paused'] as const);
  const [cause, cure] = faults[fault];
  const rules = [
    { image: '*', failingPaths: ['/health'] },
    { image: mistyped, missing: true },
  ];
  return {
    scenario: paper.story(paper.app(replicas), [...cause, { wait: 90 }], rules),
    values: { image },
    fault,
    goals: [
      runs(replicas, image),
      COMPLETES,
      { text: t('check.probe'), measure: 'field', path: `${CONTAINER}.readinessProbe`, like: '*' },
    ],
    solution: cure,
  };
}

export function service(paper: Paper): DrillOutline {
  const { name } = paper;
  const replicas = paper.between('replicas', 2, 5);
  const port = paper.pick('port', [3000, 5000, 8080]);
  const forwardTo = (targetPort: number): Step =>
    paper.patch('service', { spec: { ports: [{ port: 80, targetPort }] } });
  const select = (app: string): Step => paper.kubectl(`set selector service/${name} app=${app}`);
  const scale = (count: number): Step => paper.kubectl(`scale deploy/${name} --replicas=${count}`);
  const faults = {
    selector: [[select(`${name}-app`)], [select(name)]],
    port: [[forwardTo(80)], [forwardTo(port)]],
    scaled: [[scale(0)], [scale(replicas)]],
  } satisfies Record<string, Fault>;
  const fault = paper.pick('fault', ['selector', 'port', 'scaled'] as const);
  const [cause, cure] = faults[fault];
  return {
    scenario: paper.story(paper.app(replicas, port), [...cause, { wait: 30 }], [{ image: '*', ports: [port] }]),
    values: { port: String(port) },
    fault,
    goals: [{ ...answers(), image: paper.image(0) }],
    allow: ['replicas', 'traffic'],
    solution: cure,
  };
}
