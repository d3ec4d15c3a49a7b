import { type ReactNode, useState } from 'react';
import { formatClock, formatNumber } from '../../locales/format';
import { usePlayer } from '../../state/playerContext';
import { percent, type TimeAxis } from '../timeline/timeAxis';
import { pointerX, useScrub } from '../timeline/useTimeAxis';
import styles from './Chart.module.css';
import { Key } from './Legend';
import type { ChartData } from './series';

export function formatValue(value: number | undefined): string {
  return value === undefined ? '' : formatNumber(Math.round(value * 10) / 10);
}

/** Lies over a plot: the values under the mouse, and a press moves the playhead. */
export function Readout({ data, axis }: { data: ChartData; axis: TimeAxis }): ReactNode {
  const player = usePlayer();
  const scrub = useScrub(axis);
  const [x, setX] = useState<number>();
  const atMs = axis.toMs(x ?? 0);
  const row = data.timesMs.findLastIndex((ms) => ms <= atMs);
  const hidden = player.state.hideFuture && atMs > player.playback.atMs;
  return (
    <div
      className={styles.touch}
      {...scrub}
      onPointerMove={(event) => {
        scrub.onPointerMove(event);
        setX(event.pointerType === 'mouse' && event.buttons === 0 ? pointerX(event) : undefined);
      }}
      onPointerLeave={() => setX(undefined)}
    >
      {x !== undefined && !hidden && (
        <div className={styles.cursor} style={{ left: percent(x) }}>
          <div className={styles.readout} data-side={x > 0.6 ? 'left' : 'right'}>
            <strong>{formatClock(atMs)}</strong>
            {data.series
              .filter(({ values, look, scale }) => (look !== 'line' || scale) && values[row])
              .toReversed()
              .map((series) => (
                <p key={series.key}>
                  <Key series={series} />
                  <span>{series.label}</span>
                  <strong>{formatValue(series.values[row])}</strong>
                </p>
              ))}
          </div>
        </div>
      )}
    </div>
  );
}
