import { ArrowDown, ArrowRight } from 'lucide-react';
import { memo, type ReactNode, useCallback } from 'react';
import { dequal } from 'dequal/lite';
import { type Measure, moreIsBetter } from '../../experiments/figures';
import type { Axis } from '../../experiments/sweep/sweep';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import { formatSetting, settingLabel } from '../controls/display';
import { formatAmount, formatMeasure } from '../experiments/words';
import styles from './HeatMap.module.css';
import { describeSpot, Mark, type PictureProps, type Spot, SpotButton } from './Spot';
import { useRoving } from './useRoving';

/** Few enough that a cell is seldom drawn again as the range grows. */
const SHADES = 12;
const MOST_COLUMNS_WITH_UNIT = 13;
const LEGEND_SHADES = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** `spots` go row by row. */
export const HeatMap = memo(function HeatMap(props: PictureProps & { across: Axis; down: Axis }): ReactNode {
  const { title, measure, spots, across, down, onPick, onPoint } = props;
  const t = useMessages(sweepMessages);
  const columns = across.values.length;
  const { current, setCurrent, onKeyDown } = useRoving(spots.length, columns);
  const onFocus = useCallback(
    (index: number) => {
      setCurrent(index);
      onPoint(index);
    },
    [setCurrent, onPoint],
  );
  const withUnit = measure === 'seconds' && columns <= MOST_COLUMNS_WITH_UNIT;
  const values = spots.flatMap(({ spread }) => spread?.amounts?.value ?? []);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [best, worst] = moreIsBetter(measure) ? [most, least] : [least, most];
  // Durations halve and halve again, so a straight scale would spend all its shades on a few slow cells.
  const scale = measure === 'seconds' ? Math.log1p : Number;
  const heatOf = (value: number | undefined): number | undefined =>
    value === undefined
      ? undefined
      : Math.round(SHADES * ((scale(value) - scale(best)) / (scale(worst) - scale(best)) || 0)) / SHADES;

  return (
    <div className={styles.map}>
      <p className={styles.axes}>
        <span>
          <ArrowDown aria-hidden /> {settingLabel(down.setting)}
        </span>
        <span>
          {settingLabel(across.setting)} <ArrowRight aria-hidden />
        </span>
      </p>
      <div className={styles.scroller}>
        <table role="grid" aria-label={title} onKeyDown={onKeyDown} style={{ '--rows': down.values.length }}>
          <thead>
            <tr>
              <td />
              {across.values.map((value, column) => (
                <th key={column} scope="col">
                  {formatSetting(across.setting, value)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {down.values.map((value, row) => (
              <tr key={row}>
                <th scope="row">{formatSetting(down.setting, value)}</th>
                {spots.slice(row * columns, (row + 1) * columns).map((spot, column) => {
                  const index = row * columns + column;
                  const heat = heatOf(spot.spread?.amounts?.value);
                  const cell = { spot, index, heat, measure, withUnit, onPick, onPoint, onFocus };
                  return <Cell key={column} isCurrent={index === current} {...cell} />;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className={styles.legend} style={{ visibility: least < most ? undefined : 'hidden' }}>
        {least < most && `${formatMeasure(measure, best)} · ${t('better')}`}
        <span aria-hidden>
          {LEGEND_SHADES.map((heat) => (
            <span key={heat} style={{ '--heat': heat }} />
          ))}
        </span>
        {least < most && `${t('worse')} · ${formatMeasure(measure, worst)}`}
      </p>
    </div>
  );
});

interface CellProps extends Pick<PictureProps, 'onPick' | 'onPoint'> {
  spot: Spot;
  index: number;
  /** From 0 for the best to 1 for the worst. */
  heat?: number;
  measure: Measure;
  withUnit: boolean;
  isCurrent: boolean;
  onFocus: (index: number) => void;
}

const Cell = memo(function Cell({
  spot,
  index,
  heat,
  measure,
  withUnit,
  isCurrent,
  onPick,
  onPoint,
  onFocus,
}: CellProps) {
  const { outcome, amounts } = spot.spread ?? {};
  return (
    <td>
      <SpotButton
        aria-label={describeSpot(spot, measure)}
        className={styles.cell}
        data-outcome={outcome}
        style={{ '--heat': heat }}
        isCurrent={isCurrent}
        onPick={() => onPick(index)}
        onFocus={() => onFocus(index)}
        onPointerEnter={() => onPoint(index)}
      >
        <Mark outcome={outcome} />
        {amounts && (withUnit ? formatMeasure(measure, amounts.value) : formatAmount(amounts.value))}
        {amounts && amounts.least < amounts.most && (
          <small>
            {formatAmount(amounts.least)}–{formatAmount(amounts.most)}
          </small>
        )}
      </SpotButton>
    </td>
  );
}, dequal);
