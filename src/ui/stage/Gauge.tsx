import { type ReactNode, useMemo } from 'react';
import type { Bounds } from '../../engine/decisions';
import { stageMessages } from '../../locales/en/stage';
import { useMessages } from '../../locales/useMessages';
import { sum } from '../../scenario/sum';
import type { WorkloadStatus } from '../../scenario/frame';
import { usePlayerState } from '../../state/playerContext';
import { revisionColour } from '../revisionColour';
import styles from './Gauge.module.css';
import podStyles from './Pods.module.css';
import { countGroup, peaksOf, POD_GROUPS, stretchesOf } from './podCounts';

/** Up to here, each Pod has a cell of its own. */
const MOST_CELLS = 40;

/** Every Pod in one row against the floor and ceiling: available first, and Terminating, which count for neither, last. */
export function Gauge({ bounds, workload }: { bounds: Bounds; workload: WorkloadStatus }): ReactNode {
  const t = useMessages(stageMessages);
  const lanes = usePlayerState((state) => state.frame?.lanes) ?? [];
  const focus = usePlayerState((state) => (state.hideFuture ? undefined : state.overview?.focus));
  const peak = useMemo(() => peaksOf(focus).pods, [focus]);

  const recreate = workload.strategy === 'Recreate';
  const stretches = stretchesOf(lanes);
  const pods = sum(stretches.map(({ count }) => count));
  const length = Math.max(1, peak, pods, bounds.ceiling);
  const filled = [...stretches, { group: undefined, colour: undefined, count: length - pods }];
  const cells =
    length > MOST_CELLS
      ? filled
      : filled.flatMap((part) => Array.from({ length: part.count }, () => ({ ...part, count: 1 })));
  const totals = POD_GROUPS.map((group) => [group, sum(lanes.map(({ counts }) => countGroup(counts, group)))]);

  return (
    <div className={styles.gauge} data-spoiler>
      <p className={styles.ceiling} style={{ '--at': bounds.ceiling / length }}>
        <span>
          {t.rich(recreate ? 'recreateCeiling' : workload.kind === 'StatefulSet' ? 'ordinalCeiling' : 'ceiling', {
            ...bounds,
          })}
        </span>
      </p>
      <div role="img" aria-label={t('gauge', Object.fromEntries(totals))} className={styles.cells}>
        {cells.map(({ group, colour, count }, index) => (
          <span key={index} style={{ flexGrow: count, '--colour': revisionColour(colour) }}>
            <span className={podStyles.swatch} data-group={group} />
          </span>
        ))}
      </div>
      <p className={styles.floor} style={{ '--at': Math.max(0, bounds.floor) / length }}>
        <span>{t.rich(recreate ? 'recreateFloor' : 'floor', { ...bounds })}</span>
      </p>
    </div>
  );
}
