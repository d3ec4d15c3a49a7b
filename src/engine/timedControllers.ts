import { AutoscalerController } from './autoscaler/autoscalerController';
import type { Cluster } from './cluster';
import { CronJobController } from './cronJob/cronJobController';
import { JobController } from './job/jobController';

/** The controllers whose work begins only at 0 s. A file of their own lets the worker load them apart from the rest. */
export function startTimedControllers(cluster: Cluster): void {
  new JobController(cluster);
  new CronJobController(cluster);
  new AutoscalerController(cluster);
}
