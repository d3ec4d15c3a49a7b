import type { ReactNode } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import { useFramePart, usePlayerState } from '../../../state/playerContext';
import { sharesService } from '../choice';
import type { PictureProps } from '../Picture';
import shared from '../pictures.module.css';
import { TrafficShare } from './TrafficShare';
import { WorkloadCard } from './WorkloadCard';
import { WorkloadLane } from './WorkloadLane';
import styles from './Workloads.module.css';

/** Every workload at once. Those that share the focused one's Service have a lane each, and the rest a card. */
export function Workloads({ canAct }: PictureProps): ReactNode {
  const t = useMessages(pictureMessages);
  useFramePart('workloads');
  const workloads = usePlayerState((state) => state.frame?.workloads) ?? [];
  const service = usePlayerState(({ frame, overview }) =>
    overview && sharesService(overview) ? frame?.service : undefined,
  );
  const backends = service ? workloads.filter(({ traffic }) => traffic) : [];
  const summaries = usePlayerState(({ overview, hideFuture }) => (hideFuture ? undefined : overview?.workloads));
  // One size for all the lanes, so that they can be compared.
  const slots = Math.max(
    ...backends.map(({ id, desired }) => summaries?.find((each) => each.id === id)?.totals.maxPods ?? desired),
  );
  const others = workloads.filter((workload) => !backends.includes(workload));
  return (
    <div className={shared.picture}>
      {service && <TrafficShare service={service} backends={backends} />}
      <div role="group" aria-label={t('workloads')} className={styles.list}>
        {backends.map((workload) => (
          <WorkloadLane key={workload.id} workload={workload} slots={slots} canAct={canAct} />
        ))}
        {others.length > 0 && (
          <div className={styles.cards}>
            {others.map((workload) => (
              <WorkloadCard key={workload.id} workload={workload} />
            ))}
          </div>
        )}
      </div>
      {!service && <p className={shared.note}>{t('workloadsHelp')}</p>}
    </div>
  );
}
