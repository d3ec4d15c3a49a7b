import { memo, type ReactNode } from 'react';
import { formatAmount, formatMeasure } from '../experiments/words';
import { percent } from '../timeline/timeAxis';
import styles from './ResultLine.module.css';
import { describeSpot, Mark, type PictureProps, SpotButton } from './Spot';
import { useRoving } from './useRoving';

const MOST_LABELS = 14;

/** Round values from 0 to a little past the highest. */
function ticksUpTo(highest: number): number[] {
  const reach = Math.max(1, highest) * 1.1;
  const unit = 10 ** Math.floor(Math.log10(reach / 5));
  const step = Math.max(1, unit * ([1, 2, 5].find((each) => reach / (each * unit) <= 5) ?? 10));
  return Array.from({ length: Math.ceil(reach / step) + 1 }, (_, index) => index * step);
}

interface ResultLineProps extends PictureProps {
  axisName: string;
  /** One for each spot. */
  labels: readonly string[];
  /** The spot to single out. */
  chosen?: number;
}

/** A point for each value of one setting. Each point's whole column is the button that plays its run. */
export const ResultLine = memo(function ResultLine(props: ResultLineProps): ReactNode {
  const { title, measure, spots, axisName, labels, chosen, onPick, onPoint } = props;
  const { current, setCurrent, onKeyDown } = useRoving(spots.length, spots.length);
  const ticks = ticksUpTo(Math.max(0, ...spots.map(({ spread }) => spread?.amounts?.most ?? 0)));
  const top = ticks.at(-1) ?? 1;
  const labelEvery = Math.ceil(spots.length / MOST_LABELS);
  const path = spots.map(({ spread }, index) => {
    const joined = spots[index - 1]?.spread?.amounts;
    return spread?.amounts ? `${joined ? 'L' : 'M'}${index + 0.5} ${1 - spread.amounts.value / top}` : '';
  });
  return (
    <div className={styles.line}>
      <div aria-hidden className={styles.scale}>
        {ticks.map((tick) => (
          <span key={tick} style={{ bottom: percent(tick / top) }}>
            {formatMeasure(measure, tick)}
          </span>
        ))}
      </div>
      <div className={styles.scroller}>
        <div role="toolbar" aria-label={title} className={styles.plot} onKeyDown={onKeyDown}>
          {ticks.map((tick) => (
            <span key={tick} className={styles.rule} style={{ bottom: percent(tick / top) }} />
          ))}
          <svg viewBox={`0 0 ${spots.length} 1`} preserveAspectRatio="none" aria-hidden>
            <path d={path.join('')} vectorEffect="non-scaling-stroke" />
          </svg>
          {spots.map((spot, index) => {
            const { outcome, amounts } = spot.spread ?? {};
            const labelled = index % labelEvery === 0 || index === chosen;
            return (
              <SpotButton
                key={index}
                aria-label={describeSpot(spot, measure)}
                aria-current={index === chosen}
                className={styles.column}
                data-outcome={outcome}
                isCurrent={index === current}
                onPick={() => onPick(index)}
                onPointerEnter={() => onPoint(index)}
                onFocus={() => {
                  setCurrent(index);
                  onPoint(index);
                }}
              >
                {amounts && amounts.least < amounts.most && (
                  <span
                    className={styles.spread}
                    style={{ bottom: percent(amounts.least / top), top: percent(1 - amounts.most / top) }}
                  />
                )}
                {outcome && (
                  <span className={styles.point} style={{ bottom: amounts ? percent(amounts.value / top) : '1rem' }}>
                    <Mark outcome={outcome} />
                  </span>
                )}
                {amounts && labelled && (
                  <span className={styles.value} style={{ bottom: percent(amounts.most / top) }}>
                    {formatAmount(amounts.value)}
                  </span>
                )}
                {labelled && <span className={styles.label}>{labels[index]}</span>}
              </SpotButton>
            );
          })}
        </div>
      </div>
      <p aria-hidden className={styles.axisName}>
        {axisName}
      </p>
    </div>
  );
});
