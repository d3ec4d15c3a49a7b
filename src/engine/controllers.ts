import type { Cluster } from './cluster';
import { DeploymentController } from './deployment/deploymentController';
import { ReplicaSetController } from './replicaSet/replicaSetController';

/** One controller for each kind of workload. Each watches the store and needs nothing else from the cluster. */
export const CONTROLLERS: readonly (new (cluster: Cluster) => unknown)[] = [DeploymentController, ReplicaSetController];
