import { applyDefaults } from '../../kube/defaults';
import { type ApiError, alreadyExists } from '../../kube/errors';
import type { CronJob, Job } from '../../kube/types';
import { orRefusal } from '../api/refusal';
import { prepareNew } from '../api/serverFields';
import type { Cluster } from '../cluster';
import { EPOCH_MS, timestamp } from '../core/clock';
import type { Entry } from '../core/entry';
import { memo } from '../core/memo';
import { mix, uid } from '../core/random';
import { ownedBy } from '../ownership';

export const SCHEDULED_AT = 'batch.kubernetes.io/cronjob-scheduled-timestamp';

/** A Job's defaults are filled in only when the Job is made. */
const jobFrom = memo(({ metadata, spec }: CronJob['spec']['jobTemplate']): Job => {
  const job: Job = structuredClone({
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { ...metadata, name: '' },
    spec,
    status: {},
  });
  applyDefaults(job);
  return job;
});

/** A schedule such as `@every 1s` meets the same Job all minute long, and an error is slow to make. */
const clashWith = memo((job: Entry) => alreadyExists('Job', job.name));

/** The Job is named after its scheduled minute, so that no time is ever run twice. */
export function createScheduledJob(cluster: Cluster, cronJob: Entry<CronJob>, dueMs: number): Entry<Job> | ApiError {
  const { admission, store } = cluster;
  const { metadata, spec } = jobFrom(cronJob.object.spec.jobTemplate);
  const minute = Math.floor((EPOCH_MS + dueMs) / 60_000);
  const name = `${cronJob.name}-${minute}`;
  const { namespace } = cronJob;
  const namesake = store.table('Job').get(namespace, name);
  if (namesake) return clashWith(namesake);
  const annotations = { ...metadata.annotations, [SCHEDULED_AT]: timestamp(dueMs) };
  const job: Job = {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name, namespace, labels: metadata.labels, annotations, ownerReferences: ownedBy(cronJob) },
    spec: { ...spec, template: { metadata: { ...spec.template.metadata }, spec: spec.template.spec } },
    status: {},
  };
  const key = mix(cronJob.key, minute);
  prepareNew(job, uid(key, minute));
  return orRefusal(() => {
    admission.admit(job);
    return store.insert(job, key);
  });
}
