import { AutoscalerController } from './autoscaler/autoscalerController';
import type { Cluster } from './cluster';
import { CronJobController } from './cronJob/cronJobController';
import { DaemonSetController } from './daemonSet/daemonSetController';
import { DeploymentController } from './deployment/deploymentController';
import { JobController } from './job/jobController';
import { ReplicaSetController } from './replicaSet/replicaSetController';
import { StatefulSetController } from './statefulSet/statefulSetController';

/** One controller for each kind of workload. Each watches the store from the moment that it is made. */
export const CONTROLLERS: readonly (new (cluster: Cluster) => unknown)[] = [
  DeploymentController,
  ReplicaSetController,
  DaemonSetController,
  StatefulSetController,
  JobController,
  CronJobController,
  AutoscalerController,
];
