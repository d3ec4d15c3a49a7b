import type { Overview, WorkloadSummary } from '../scenario/overview';

/** The workload that the buttons, sliders and charts are about. */
export function focusedWorkload(overview: Overview | undefined): WorkloadSummary | undefined {
  return overview?.workloads.find(({ id }) => id === overview.focus?.id);
}
