import type { ReactNode } from 'react';
import { usePlayerState } from '../../../state/playerContext';
import { Lanes } from '../../stage/Lanes';
import { mergeLanes } from '../mergeLanes';
import { DaemonSlots } from './DaemonSlots';
import { JobSlots } from './JobSlots';
import { OrdinalSlots } from './OrdinalSlots';

/** A slot for each node of a DaemonSet, ordinal of a StatefulSet or Job of a CronJob. */
export function Slots(): ReactNode {
  const workload = usePlayerState((state) => state.frame?.workload);
  const lanes = usePlayerState((state) => state.frame?.lanes) ?? [];
  const { pods } = mergeLanes(lanes);
  const slots = Math.max(0, ...lanes.map((lane) => lane.slots));
  if (workload?.kind === 'CronJob') return <JobSlots lanes={lanes} />;
  if (pods && workload?.kind === 'DaemonSet') return <DaemonSlots pods={pods} slots={slots} />;
  if (pods && workload?.ordinals) return <OrdinalSlots pods={pods} workload={workload} {...workload.ordinals} />;
  // Thousands of Pods come as counts alone, and lanes draw those.
  return <Lanes />;
}
