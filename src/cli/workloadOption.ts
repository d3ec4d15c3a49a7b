import type { WorkloadLog } from '../scenario/run/workloadLog';
import { printable } from './printable';

/** The workloads that `--workload` names, as `web` or `Deployment/web`. Without it, all of them. */
export function namedWorkloads(logs: readonly WorkloadLog[], wanted: string | undefined): readonly WorkloadLog[] {
  if (wanted === undefined) return logs;
  const label = ({ kind, name }: WorkloadLog): string => `${kind}/${name}`;
  const named = logs.filter((log) => log.name === wanted || label(log).toLowerCase() === wanted.toLowerCase());
  if (named.length > 0) return named;
  throw new Error(printable(`there is no workload "${wanted}". The file has: ${logs.map(label).join(', ') || 'none'}`));
}
