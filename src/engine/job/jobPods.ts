import type { ApiError } from '../../kube/errors';
import type { Container, Job, PodTemplate } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { Entry } from '../core/entry';
import { memo } from '../core/memo';
import { addPod, type PodOrder } from '../pods/podControl';
import { INDEX, INDEX_NAME, indexOf } from './indexes';
import type { JobTally } from './jobTally';

const INDEX_VARIABLE = {
  name: INDEX_NAME,
  valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath: `metadata.labels['${INDEX}']` } },
};

const withIndexVariable = memo(({ metadata, spec }: PodTemplate): PodTemplate => {
  const told = (container: Container): Container => ({ ...container, env: [...(container.env ?? []), INDEX_VARIABLE] });
  return {
    metadata,
    spec: { ...spec, containers: spec.containers.map(told), initContainers: spec.initContainers?.map(told) },
  };
});

function indexedOrder(job: Entry<Job>, index: number, failures: number): PodOrder {
  const template = withIndexVariable(job.object.spec.template);
  const own = { [INDEX]: String(index) };
  const counted = job.object.spec.backoffLimitPerIndex !== undefined && {
    'batch.kubernetes.io/job-index-failure-count': String(failures),
  };
  const { labels, annotations } = template.metadata ?? {};
  return {
    owner: job,
    revision: job,
    template,
    metadata: {
      generateName: `${job.name}-${index}-`,
      labels: { ...labels, ...own },
      annotations: { ...annotations, ...own, ...counted },
    },
    adjustSpec: (spec) => ({ ...spec, hostname: `${job.name}-${index}` }),
  };
}

/**
 * Starts Pods: in an Indexed Job, for the lowest indexes that are not settled and have no Pod at work.
 * An index that is backing off keeps its place, and `retryAt` is told when its time comes.
 */
export function addJobPods(
  cluster: Cluster,
  job: Entry<Job>,
  tally: JobTally,
  count: number,
  retryAt: (atMs: number) => void,
): ApiError | undefined {
  const { template, completionMode } = job.object.spec;
  const indexed = completionMode === 'Indexed';
  const busy = new Set(indexed ? Array.from(tally.active, indexOf) : []);
  const isTaken = (index: number): boolean =>
    indexed && (busy.has(index) || tally.completedIndexes.has(index) || tally.failedIndexes.has(index));
  while (isTaken(tally.nextIndex)) tally.nextIndex++;
  for (let made = 0, index = tally.nextIndex; made < count; made++, index++) {
    while (isTaken(index)) index++;
    const { count: failures = 0, retriesAtMs = -Infinity } = tally.failuresOf.get(index) ?? {};
    if (cluster.clock.nowMs < retriesAtMs) {
      retryAt(retriesAtMs);
      continue;
    }
    const refusal = addPod(
      cluster,
      indexed ? indexedOrder(job, index, failures) : { owner: job, revision: job, template },
    );
    if (refusal) return refusal;
  }
  return undefined;
}
