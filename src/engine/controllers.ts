import type { Cluster } from './cluster';
import { DaemonSetController } from './daemonSet/daemonSetController';
import { DeploymentController } from './deployment/deploymentController';
import { ReplicaSetController } from './replicaSet/replicaSetController';
import { StatefulSetController } from './statefulSet/statefulSetController';
import { startTimedControllers } from './timedControllers';

function startSetControllers(cluster: Cluster): void {
  new DaemonSetController(cluster);
  new StatefulSetController(cluster);
}

const STARTED_BY_KIND = new Map([
  ['DaemonSet', startSetControllers],
  ['StatefulSet', startSetControllers],
  ['Job', startTimedControllers],
  ['CronJob', startTimedControllers],
  ['HorizontalPodAutoscaler', startTimedControllers],
]);

/** One controller for each kind of workload. Each watches the store from the moment that it is made. */
export class Controllers {
  private readonly started = new Set<(cluster: Cluster) => void>();

  constructor(private readonly cluster: Cluster) {
    new DeploymentController(cluster);
    new ReplicaSetController(cluster);
  }

  /** The other kinds' controllers start with the first object that needs them, so most stories never load their code. */
  expect(kind: string): void {
    const start = STARTED_BY_KIND.get(kind);
    if (!start || this.started.has(start)) return;
    this.started.add(start);
    start(this.cluster);
  }
}
