import type { KeyboardEvent, ReactNode } from 'react';
import { timelineMessages } from '../../locales/en/timeline';
import { formatClock, formatDuration, formatMinutes } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import { usePlayback, usePlayer, usePlayerState } from '../../state/playerContext';
import { AtPlayhead } from './AtPlayhead';
import styles from './Scrubber.module.css';
import { axisTicks, percent, type TimeAxis } from './timeAxis';
import { useScrub } from './useTimeAxis';

const TICK_GAP_REM = 4.5;
const KEY_MOVES_MS: Partial<Record<string, number>> = {
  ArrowLeft: -1000,
  ArrowDown: -1000,
  ArrowRight: 1000,
  ArrowUp: 1000,
  PageDown: -10_000,
  PageUp: 10_000,
  Home: -Infinity,
  End: Infinity,
};

/** The time axis, with a mark for each decision, and the playhead as a slider. */
export function Scrubber({ axis, widthRem }: { axis: TimeAxis; widthRem: number }): ReactNode {
  const t = useMessages(timelineMessages);
  const { playback } = usePlayer();
  const scrub = useScrub(axis);
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const decisionsMs = usePlayback((state) => state.track.decisionsMs);
  const shown = usePlayback(({ atMs }) =>
    hideFuture ? decisionsMs.filter((ms) => ms <= atMs).length : decisionsMs.length,
  );
  // While it plays the value is coarse, so that a screen reader is not flooded.
  const valueMs = usePlayback(({ atMs, playing }) => (playing ? Math.floor(atMs / 5000) * 5000 : Math.floor(atMs)));

  function move(event: KeyboardEvent): void {
    const byMs = KEY_MOVES_MS[event.key];
    if (byMs === undefined) return;
    event.preventDefault();
    playback.seek(Math.min(axis.endMs, playback.atMs + byMs));
  }

  const marks = new Set(decisionsMs.slice(0, shown).map((ms) => Math.round(1000 * axis.toX(ms))));
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={t('playhead')}
      aria-valuemin={0}
      aria-valuemax={axis.endMs / 1000}
      aria-valuenow={valueMs / 1000}
      aria-valuetext={formatClock(valueMs)}
      className={styles.scrubber}
      onKeyDown={move}
      {...scrub}
    >
      {widthRem > 0 &&
        axisTicks(axis, TICK_GAP_REM / widthRem).map((ms) => (
          <span
            key={ms}
            className={styles.tick}
            style={{ left: percent(axis.toX(ms)) }}
            data-last={axis.toX(ms) > 0.97}
          >
            {axis.endMs < 120_000 ? formatDuration(ms) : formatMinutes(ms)}
          </span>
        ))}
      <div className={styles.track}>
        <AtPlayhead axis={axis} className={styles.ahead} />
        {axis.stretches.map(
          ({ fromMs, toMs, fromX, toX, squeezed }) =>
            squeezed && (
              <span
                key={fromMs}
                className={styles.squeezed}
                style={{ left: percent(fromX), width: percent(toX - fromX) }}
                title={t('squeezed', { duration: formatDuration(toMs - fromMs) })}
              />
            ),
        )}
      </div>
      <svg className={styles.decisions} viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden>
        <path d={[...marks].map((x) => `M${x} 0v1`).join('')} />
      </svg>
      <AtPlayhead axis={axis} className={styles.thumb} />
    </div>
  );
}
