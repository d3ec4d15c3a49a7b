import { type ReactNode, useMemo } from 'react';
import { rollsOut, runsJobs } from '../../kube/workloadKinds';
import { stageMessages } from '../../locales/en/stage';
import { useMessages } from '../../locales/useMessages';
import { usePlayerState } from '../../state/playerContext';
import { revisionColour } from '../revisionColour';
import { useSize } from '../useSize';
import { LaneRow, OwnerlessLane } from './LaneRow';
import styles from './Lanes.module.css';
import { countAll, peaksOf } from './podCounts';
import { podGrid } from './podGrid';
import { useGlide } from './useGlide';
import { useLaneTitle } from './useLaneTitle';

/** Room is kept for the lanes to come, up to this many. */
const MOST_RESERVED = 3;
const MOST_COLLAPSED = 3;

/** One lane for each revision that has Pods, newest first. The empty ones share a line. */
export function Lanes(): ReactNode {
  const t = useMessages(stageMessages);
  const lanes = usePlayerState((state) => state.frame?.lanes) ?? [];
  const ownerless = usePlayerState((state) => state.frame?.ownerless) ?? [];
  const kind = usePlayerState((state) => state.frame?.workload?.kind);
  const refused = usePlayerState((state) => state.frame?.workload?.refused) ?? 0;
  const awaitsOld = usePlayerState((state) => state.frame?.why.wait?.rule === 'awaitOldPodsGone');
  const focus = usePlayerState((state) => (state.hideFuture ? undefined : state.overview?.focus));
  const peaks = useMemo(() => peaksOf(focus), [focus]);
  const titleOf = useLaneTitle();
  const [ruler, size] = useSize();

  const open = lanes.filter((lane) => countAll(lane.counts) > 0 || (lane.current && !runsJobs(kind)));
  const collapsed = lanes.filter((lane) => !open.includes(lane));
  const slots = Math.max(
    1,
    peaks.podsInLane,
    ...open.map((lane) => Math.max(lane.slots, lane.current ? countAll(lane.counts) + refused : 0)),
    ownerless.reduce((most, pod) => Math.max(most, pod.slot + 1), 0),
  );
  const grid = useMemo(() => podGrid(slots, size), [slots, size]);
  const reserved = Math.min(MOST_RESERVED, Math.max(peaks.lanes, rollsOut(kind) && !focus?.autoscaler ? 2 : 1));

  const moreToCome = lanes.length < Math.max(2, focus?.revisions.length ?? 0);
  const placeKept = rollsOut(kind) && moreToCome && collapsed.length === 0 && open.length < reserved;
  const list = useGlide(`${open.map(({ id }) => id).join()} ${placeKept} ${reserved} ${grid.heightPx}`);

  return (
    <div ref={list} className={styles.lanes} style={{ '--pods-height': `${grid.heightPx}px`, '--reserved': reserved }}>
      <div className={styles.ruler} aria-hidden>
        <div ref={ruler} className={styles.pods} />
      </div>
      {placeKept && <p className={styles.next}>{t(awaitsOld ? 'lane.afterOld' : 'lane.next')}</p>}
      {open.map((lane) => (
        <LaneRow
          key={lane.id}
          title={titleOf(lane)}
          refused={lane.current ? refused : 0}
          {...{ lane, kind, grid, slots }}
        />
      ))}
      {ownerless.length > 0 && <OwnerlessLane pods={ownerless} {...{ grid, slots }} />}
      {collapsed.length > 0 && (
        <ul className={styles.collapsed}>
          {collapsed.slice(0, MOST_COLLAPSED).map((lane) => (
            <li
              key={lane.id}
              className={styles.chip}
              style={{ '--colour': revisionColour(lane.colour) }}
              title={lane.image}
            >
              {titleOf(lane)} <code>{lane.name}</code>
            </li>
          ))}
          {collapsed.length > MOST_COLLAPSED && <li>{t('lane.more', { count: collapsed.length - MOST_COLLAPSED })}</li>}
          <li>{t(rollsOut(kind) ? 'lane.keptForUndo' : 'lane.empty')}</li>
        </ul>
      )}
    </div>
  );
}
