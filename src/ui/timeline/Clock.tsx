import { FastForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { timelineMessages } from '../../locales/en/timeline';
import { formatClock, formatDuration } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import { usePlayback, usePlayerState } from '../../state/playerContext';
import styles from './Timeline.module.css';

export function Clock(): ReactNode {
  const t = useMessages(timelineMessages);
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const now = formatClock(usePlayback(({ atMs }) => Math.floor(atMs / 100) * 100));
  const endMs = usePlayback(({ atMs, track }) =>
    hideFuture || track.more || atMs > track.endMs ? undefined : track.endMs,
  );
  const skipping = usePlayback((state) => state.skipping);
  return (
    <p className={styles.clock}>
      <span role="timer">
        {endMs === undefined ? t('clockOpenEnded', { now }) : t('clock', { now, end: formatClock(endMs) })}
      </span>
      {skipping && (
        <span className={styles.skipping}>
          <FastForward aria-hidden />
          <span>{t('skipping', { duration: formatDuration(skipping.toMs - skipping.fromMs) })}</span>
        </span>
      )}
    </p>
  );
}
