import type { ApiError } from '../../kube/errors';
import type { Container, Job, PodTemplate } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { Entry } from '../core/entry';
import { memo } from '../core/memo';
import { addPod, type PodOrder } from '../pods/podControl';
import { INDEX, indexOf, type JobTally } from './jobTally';

const INDEX_VARIABLE = {
  name: 'JOB_COMPLETION_INDEX',
  valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath: `metadata.labels['${INDEX}']` } },
};

const withIndexVariable = memo(({ metadata, spec }: PodTemplate): PodTemplate => {
  const told = (container: Container): Container => ({ ...container, env: [...(container.env ?? []), INDEX_VARIABLE] });
  return {
    metadata,
    spec: { ...spec, containers: spec.containers.map(told), initContainers: spec.initContainers?.map(told) },
  };
});

function indexedOrder(job: Entry<Job>, index: number): PodOrder {
  const template = withIndexVariable(job.object.spec.template);
  const own = { [INDEX]: String(index) };
  const { labels, annotations } = template.metadata ?? {};
  return {
    owner: job,
    revision: job,
    template,
    metadata: {
      generateName: `${job.name}-${index}-`,
      labels: { ...labels, ...own },
      annotations: { ...annotations, ...own },
    },
    adjustSpec: (spec) => ({ ...spec, hostname: `${job.name}-${index}` }),
  };
}

/** Starts Pods: in an Indexed Job, for the lowest indexes that have neither succeeded nor a Pod at work. */
export function addJobPods(cluster: Cluster, job: Entry<Job>, tally: JobTally, count: number): ApiError | undefined {
  const { template, completionMode } = job.object.spec;
  const indexed = completionMode === 'Indexed';
  const busy = new Set(indexed ? Array.from(tally.active, indexOf) : []);
  for (let made = 0; made < count; made++) {
    while (indexed && (busy.has(tally.nextIndex) || tally.completedIndexes.has(tally.nextIndex))) tally.nextIndex++;
    const refusal = addPod(
      cluster,
      indexed ? indexedOrder(job, tally.nextIndex) : { owner: job, revision: job, template },
    );
    if (refusal) return refusal;
    busy.add(tally.nextIndex);
  }
  return undefined;
}
