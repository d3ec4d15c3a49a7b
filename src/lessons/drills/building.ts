/** Drills in which something is to be made or changed. */
import { workload } from '../../scenario/starters/manifests';
import { available, CONTAINER, command } from '../course/parts';
import { answers, type DrillOutline, hasField, type Paper, runs, t } from './parts';

export function create(paper: Paper): DrillOutline {
  const { name, namespace, id } = paper;
  const replicas = paper.between('replicas', 2, 6);
  const image = paper.image(0);
  const mode = paper.pick('mode', ['live', 'staging', 'test']);
  const port = paper.pick('port', [8000, 8080, 8888, 9090]);
  const service = paper.idOf('Service');
  const empty = paper.story([]);
  return {
    scenario: { ...empty, initial: { ...empty.initial, text: '' }, supply: false },
    values: { replicas, image, mode, port: String(port) },
    goals: [
      runs(replicas, image),
      hasField(id, `${CONTAINER}.env[?(@.name=="MODE")].value`, mode, 'MODE'),
      hasField(service, '.spec.ports[0].port', port),
      hasField(service, '.spec.ports[0].targetPort', 80),
      answers(),
    ],
    solution: [
      command('create', 'namespace', namespace),
      paper.kubectl(`create deployment ${name} --image=${image} --replicas=${replicas}`),
      paper.kubectl(`set env deploy/${name} MODE=${mode}`),
      paper.kubectl(`expose deploy/${name} --port=${port} --target-port=80`),
    ],
  };
}

export function update(paper: Paper): DrillOutline {
  const replicas = paper.between('replicas', 4, 8);
  const surge = paper.between('surge', 2, 4);
  const image = paper.image(paper.between('minor', 1, 9));
  const cause = `ticket-${paper.between('ticket', 100, 999)}`;
  return {
    scenario: paper.story(paper.app(replicas)),
    values: { replicas, surge, image, cause },
    goals: [
      runs(replicas, image),
      hasField(paper.id, '.spec.strategy.rollingUpdate.maxSurge', surge),
      { measure: 'minAvailable', atLeast: replicas },
      hasField(paper.id, '.metadata.annotations.kubernetes\\.io/change-cause', cause, 'change-cause'),
    ],
    solution: [
      paper.patch('deploy', { spec: { strategy: { rollingUpdate: { maxSurge: surge, maxUnavailable: 0 } } } }),
      paper.setImage(image),
      paper.kubectl(`annotate deploy/${paper.name} kubernetes.io/change-cause=${cause}`),
    ],
  };
}

export function canary(paper: Paper): DrillOutline {
  const { name } = paper;
  const [total, canaries] = paper.pick('share', [
    [4, 1],
    [5, 1],
    [5, 2],
    [8, 2],
    [10, 1],
    [10, 3],
  ]);
  const percent = (100 * canaries) / total;
  const image = paper.image(1);
  const labels = `app: ${name}, track: canary`;
  const text = workload({ name: `${name}-canary`, labels, image, spec: [`replicas: ${canaries}`], container: [] });
  return {
    scenario: paper.story(paper.app(total)),
    values: { total, percent, image },
    goals: [
      { ...runs(canaries, image), of: paper.idOf('Deployment', `${name}-canary`) },
      { text: t('check.total', { total }), ...available(total), selector: `app=${name}` },
      { text: t('check.share', { image, percent }), measure: 'trafficPercent', image, is: percent },
    ],
    keep: [{ of: paper.idOf('Service'), path: '.spec.selector' }],
    allow: ['replicas'],
    solution: [
      { ...paper.kubectl('apply -f canary.yaml'), files: [{ name: 'canary.yaml', text }] },
      paper.kubectl(`scale deploy/${name} --replicas=${total - canaries}`),
    ],
  };
}

export function autoscale(paper: Paper): DrillOutline {
  const { name } = paper;
  const min = paper.between('min', 2, 4);
  const max = paper.between('max', 6, 12);
  const percent = 10 * paper.between('percent', 5, 8);
  const cpu = `${50 * paper.between('cpu', 4, 9)}m`;
  const autoscaler = paper.idOf('HorizontalPodAutoscaler');
  const budget = paper.idOf('PodDisruptionBudget');
  return {
    scenario: paper.story(paper.app(min)),
    values: { min, max, percent, cpu },
    goals: [
      hasField(paper.id, `${CONTAINER}.resources.requests.cpu`, cpu, 'requests.cpu'),
      hasField(autoscaler, '.spec.scaleTargetRef.name', name, 'scaleTargetRef.name'),
      hasField(autoscaler, '.spec.minReplicas', min),
      hasField(autoscaler, '.spec.maxReplicas', max),
      hasField(autoscaler, '.spec.metrics[0].resource.target.averageUtilization', percent),
      { text: t('check.budget'), measure: 'field', of: budget, path: '.status.disruptionsAllowed', is: 1 },
    ],
    allow: ['replicas'],
    solution: [
      paper.kubectl(`set resources deploy/${name} --requests=cpu=${cpu}`),
      paper.kubectl(`autoscale deploy/${name} --min=${min} --max=${max} --cpu=${percent}%`),
      paper.kubectl(`create pdb ${name} --selector=app=${name} --max-unavailable=1`),
    ],
  };
}

export function cron(paper: Paper): DrillOutline {
  const { name } = paper;
  const image = paper.image(0);
  const schedule = `${paper.between('minute', 0, 59)} ${paper.between('hour', 0, 23)} * * *`;
  const history = paper.between('history', 4, 9);
  const retries = paper.between('retries', 2, 5);
  const id = paper.idOf('CronJob');
  const spec = {
    concurrencyPolicy: 'Forbid',
    successfulJobsHistoryLimit: history,
    jobTemplate: { spec: { backoffLimit: retries } },
  };
  return {
    scenario: paper.story([]),
    values: { image, schedule, history, retries },
    goals: [
      hasField(id, '.spec.schedule', schedule),
      hasField(id, '.spec.jobTemplate.spec.template.spec.containers[0].image', image),
      hasField(id, '.spec.concurrencyPolicy', 'Forbid'),
      hasField(id, '.spec.successfulJobsHistoryLimit', history),
      hasField(id, '.spec.jobTemplate.spec.backoffLimit', retries),
      {
        ...hasField(paper.idOf('Job', `${name}-now`), '.status.succeeded', 1),
        text: t('check.job', { name: `${name}-now` }),
      },
    ],
    solution: [
      paper.kubectl(`create cronjob ${name} --image=${image}`, `--schedule=${schedule}`),
      paper.patch('cronjob', { spec }),
      paper.kubectl(`create job ${name}-now --from=cronjob/${name}`),
    ],
  };
}
