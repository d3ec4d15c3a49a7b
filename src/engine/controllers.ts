import { AutoscalerController } from './autoscaler/autoscalerController';
import type { Cluster } from './cluster';
import { CronJobController } from './cronJob/cronJobController';
import { DaemonSetController } from './daemonSet/daemonSetController';
import { DeploymentController } from './deployment/deploymentController';
import { JobController } from './job/jobController';
import { ReplicaSetController } from './replicaSet/replicaSetController';
import { StatefulSetController } from './statefulSet/statefulSetController';

const OTHER_KINDS = new Set(['DaemonSet', 'StatefulSet', 'Job', 'CronJob', 'HorizontalPodAutoscaler']);

function startOtherControllers(cluster: Cluster): void {
  new DaemonSetController(cluster);
  new StatefulSetController(cluster);
  new JobController(cluster);
  new CronJobController(cluster);
  new AutoscalerController(cluster);
}

/** One controller for each kind of workload. Each watches the store from the moment that it is made. */
export class Controllers {
  private othersStarted = false;

  constructor(private readonly cluster: Cluster) {
    new DeploymentController(cluster);
    new ReplicaSetController(cluster);
  }

  /** The other kinds' controllers start with the first object of any of them, so most stories never load their code. */
  expect(kind: string): void {
    if (this.othersStarted || !OTHER_KINDS.has(kind)) return;
    this.othersStarted = true;
    startOtherControllers(this.cluster);
  }
}
