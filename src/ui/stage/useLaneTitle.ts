import { rollsOut, runsJobs } from '../../kube/workloadKinds';
import { stageMessages } from '../../locales/en/stage';
import { useMessages } from '../../locales/useMessages';
import type { Lane } from '../../scenario/frame';
import { usePlayerState } from '../../state/playerContext';

export function useLaneTitle(): (lane: Lane) => string {
  const t = useMessages(stageMessages);
  const kind = usePlayerState((state) => state.frame?.workload?.kind);
  const several = usePlayerState((state) => (state.frame?.lanes.length ?? 0) > 1);
  return ({ current, revision }) => {
    if (!rollsOut(kind)) return t(runsJobs(kind) ? 'lane.job' : 'lane.pods');
    if (!current) return t('lane.old', { revision });
    return t(several ? 'lane.new' : 'lane.only', { revision });
  };
}
