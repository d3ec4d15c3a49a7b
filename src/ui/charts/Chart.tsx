import type { ReactNode } from 'react';
import { usePlayerState } from '../../state/playerContext';
import { AtPlayhead } from '../timeline/AtPlayhead';
import { percent, type TimeAxis } from '../timeline/timeAxis';
import { useSize } from '../useSize';
import styles from './Chart.module.css';
import { ChartTable } from './ChartTable';
import { Legend } from './Legend';
import { Plot } from './Plot';
import { formatValue, Readout } from './Readout';
import { useSharedTop } from './SharedScales';
import { type ChartData, highest } from './series';

/** Labels closer than this would overlap. */
const LABEL_REM = 0.8;

interface ChartProps {
  title: string;
  data: ChartData;
  axis: TimeAxis;
  /** Its share of the height, against the other charts. */
  weight: number;
  /** Room above the highest value. */
  headroom?: number;
  /** Drawn in place of the stacked layers. It has no scale to mark. */
  plot?: ReactNode;
}

/** A stacked chart along the shared time axis, with its legend, playhead and table. */
export function Chart({ title, data, axis, weight, headroom = 0, plot }: ChartProps): ReactNode {
  const top = useSharedTop(title, highest(data) + headroom);
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const [ref, { widthPx, heightPx, remPx }] = useSize();
  const apart = (a: number, b: number): boolean => (Math.abs(a - b) / top) * heightPx >= LABEL_REM * remPx;
  const lines = data.series.flatMap(({ look, key, label, values, scale }) => {
    const [first, last] = [values.find((value) => value !== undefined), values.at(-1)];
    return look === 'line' && !scale && first !== undefined && last !== undefined ? [{ key, label, first, last }] : [];
  });
  const ticks: number[] = [];
  for (const value of [...lines.map(({ first }) => first), top])
    if (!plot && value > 0 && ticks.every((tick) => apart(tick, value))) ticks.push(value);

  return (
    <figure aria-label={title} className={styles.chart} style={{ '--weight': weight }}>
      <figcaption className={styles.caption}>
        <strong>{title}</strong>
        <Legend series={data.series} />
        <ChartTable title={title} data={data} />
      </figcaption>
      <div ref={ref} className={styles.plot} aria-hidden>
        <div className={styles.clip}>
          {plot ?? (widthPx > 0 && heightPx > 0 && <Plot {...{ data, axis, top, widthPx, heightPx }} />)}
          <StepLabels {...{ data, axis, top }} gap={(2 * LABEL_REM * remPx) / widthPx} />
          {axis.stretches.map(
            ({ fromMs, fromX, toX, squeezed }) =>
              squeezed && (
                <span
                  key={fromMs}
                  className={styles.squeezed}
                  style={{ left: percent(fromX), width: percent(toX - fromX) }}
                />
              ),
          )}
          <AtPlayhead axis={axis} className={hideFuture ? styles.hiddenFuture : styles.future} />
        </div>
        {ticks.map((value) => (
          <span key={value} className={styles.tick} style={{ bottom: percent(value / top) }}>
            {formatValue(value)}
          </span>
        ))}
        {lines.map(({ key, label, last }, index) => (
          <span
            key={key}
            className={styles.lineLabel}
            data-beside={index > 0 && !apart(last, lines[0]?.last ?? 0)}
            style={{ bottom: `clamp(0.5rem, ${percent(last / top)}, 100% - 0.4rem)` }}
          >
            {label} {formatValue(last)}
          </span>
        ))}
        <Readout data={data} axis={axis} />
      </div>
    </figure>
  );
}

/** The value of a line that has a scale of its own, wherever it changes and there is room to say so. */
function StepLabels({
  data,
  axis,
  top,
  gap,
}: Pick<ChartProps, 'data' | 'axis'> & { top: number; gap: number }): ReactNode {
  const { values = [], scale = 1 } = data.series.find((series) => series.scale) ?? {};
  const steps = values.flatMap((value, row) =>
    value === undefined || value === values[row - 1] ? [] : [{ value, x: axis.toX(data.timesMs[row] ?? 0) }],
  );
  return steps
    .filter(({ x }, index) => (steps[index + 1]?.x ?? 1) - x >= gap)
    .map(({ value, x }) => (
      <span
        key={x}
        className={styles.stepLabel}
        style={{ left: percent(x), bottom: `min(${percent((value * scale) / top)}, 100% - 1.1em)` }}
      >
        {formatValue(value)}
      </span>
    ));
}
