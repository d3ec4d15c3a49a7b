/** What each kind of workload can do. */

/** Whether a change to its template makes a numbered revision, which can be undone. */
export function rollsOut(kind: unknown): boolean {
  return kind === 'Deployment' || kind === 'DaemonSet' || kind === 'StatefulSet';
}

export function scales(kind: unknown): boolean {
  return kind === 'Deployment' || kind === 'StatefulSet' || kind === 'ReplicaSet' || kind === 'ReplicationController';
}

export function runsJobs(kind: unknown): boolean {
  return kind === 'Job' || kind === 'CronJob';
}
