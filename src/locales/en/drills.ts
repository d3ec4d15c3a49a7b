import { defineMessages } from '../catalogue';

/** Exam-style tasks. All but the titles are Markdown, and what is in backticks stays as Kubernetes spells it. */
export const drillMessages = defineMessages('drills', {
  'drill-create.title': 'Create and expose',
  'drill-create.task':
    'Create the namespace `{namespace}`. In it, run a Deployment `{name}` with {replicas} replicas of `{image}` and the environment variable `MODE={mode}`.\n\nPut a Service `{name}` in front of it, on port {port}, that forwards to port 80.',
  'drill-create.solution': 'The generators are quicker than writing YAML.',
  'drill-update.title': 'A careful update',
  'drill-update.task':
    'Update the Deployment `{name}` in the namespace `{namespace}` to `{image}`.\n\nThe rollout must use a `maxSurge` of {surge} and never have fewer than {replicas} Pods available. Record `{cause}` as its change-cause.',
  'drill-update.solution': 'Change the strategy first. Once the image is set, the rollout has begun.',
  'drill-rollback.title': 'Find the last good revision',
  'drill-rollback.task':
    'The latest releases of the Deployment `{name}` in the namespace `{namespace}` are faulty.\n\nRoll it back to the most recent revision that had `DB_POOL={pool}`.',
  'drill-rollback.solution': '`kubectl rollout history` with `--revision` shows what each revision holds.',
  'drill-stuck.title': 'A stuck rollout',
  'drill-stuck.task':
    'The rollout of `{image}` to the Deployment `{name}` in the namespace `{namespace}` does not finish.\n\nFind out why, and finish it. Keep the number of replicas and the readiness probe.',
  'drill-stuck.solution.tag': 'The new Pods could not pull their image: its tag was mistyped.',
  'drill-stuck.solution.probe':
    'The new Pods never became Ready: their probe asked for a path that the app does not have.',
  'drill-stuck.solution.config': 'The new Pods could not start: they read a ConfigMap that did not exist.',
  'drill-stuck.solution.cpu': 'The new Pods were Pending: they requested more CPU than any node has.',
  'drill-stuck.solution.paused': 'There were no new Pods: the Deployment was paused.',
  'drill-service.title': 'A Service that does not answer',
  'drill-service.task':
    'Requests to the Service `{name}` in the namespace `{namespace}` fail. The Deployment `{name}` should be answering them, on port {port} of its Pods.\n\nFind the fault and repair it.',
  'drill-service.solution.selector': 'The Service had no endpoints: its selector did not match the labels of the Pods.',
  'drill-service.solution.port': 'The Service forwarded to a port that the app does not listen on.',
  'drill-service.solution.scaled': 'The Service had no endpoints: the Deployment was scaled to zero.',
  'drill-canary.title': 'A canary',
  'drill-canary.task':
    'The Service `{name}` in the namespace `{namespace}` sends its traffic to the Deployment `{name}`.\n\nAdd a Deployment `{name}-canary` that runs `{image}` and gets {percent}% of that traffic. The two together must have {total} Pods. Leave the Service as it is.',
  'drill-canary.solution':
    'The canary needs the label that the Service selects. The share follows from the numbers of Pods.',
  'drill-autoscale.title': 'Autoscale and protect',
  'drill-autoscale.task':
    'Give the Deployment `{name}` in the namespace `{namespace}` a CPU request of `{cpu}`, and an autoscaler `{name}` that keeps {min} to {max} replicas at {percent}% CPU.\n\nAdd a PodDisruptionBudget `{name}` that lets only one of its Pods be unavailable.',
  'drill-autoscale.solution':
    'The target is a percentage of the CPU request, so the autoscaler cannot work without one.',
  'drill-cron.title': 'A CronJob',
  'drill-cron.task':
    'In the namespace `{namespace}`, create a CronJob `{name}` that runs `{image}` on the schedule `{schedule}`. Runs must never overlap, {history} successful Jobs are kept, and a Job gives up after {retries} retries.\n\nThen run it once by hand, as the Job `{name}-now`.',
  'drill-cron.solution': '`backoffLimit` belongs to the Job template, and the other two fields to the CronJob.',

  'check.image': '{count} Pods of `{image}` are available',
  'check.field': '`{field}` is `{value}`',
  'check.answers': 'The Service answers every request',
  'check.share': '`{image}` answers {percent}% of the requests',
  'check.total': 'There are {total} Pods behind the Service',
  'check.probe': 'The Pods still have a readiness probe',
  'check.revision': 'The Deployment is back at the right revision',
  'check.budget': 'The budget covers the Pods and allows one disruption',
  'check.job': 'The Job `{name}` has succeeded',
});
