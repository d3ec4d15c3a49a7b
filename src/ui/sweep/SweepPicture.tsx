import { type ReactNode, useMemo } from 'react';
import { spreadOf } from '../../experiments/sweep/spread';
import type { Sweep } from '../../experiments/sweep/sweep';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import { formatSetting, settingLabel } from '../controls/display';
import { useResults } from '../experiments/useResults';
import { describeChanges } from '../experiments/words';
import { type GridCell, titleOf } from './grid';
import { HeatMap } from './HeatMap';
import { ResultLine } from './ResultLine';
import { MARKS, Mark, type PictureProps } from './Spot';
import styles from './Sweep.module.css';

const MARKED = Object.keys(MARKS) as (keyof typeof MARKS)[];

interface SweepPictureProps extends Pick<PictureProps, 'onPick' | 'onPoint'> {
  sweep: Sweep;
  grid: readonly GridCell[];
}

/** The line or the heat map, as far as it has been computed, and what its marks mean. */
export function SweepPicture({ sweep, grid, onPick, onPoint }: SweepPictureProps): ReactNode {
  const t = useMessages(sweepMessages);
  const { resultOf } = useResults(sweep);
  const { measure, seeds } = sweep;
  const [across, down] = sweep.vary;
  const names = useMemo(() => grid.map(({ changes }) => describeChanges(changes)), [grid]);
  const spots = useMemo(
    () => grid.map(({ runs }, index) => ({ name: names[index] ?? '', spread: spreadOf(runs.map(resultOf), measure) })),
    [grid, names, resultOf, measure],
  );
  const marks = MARKED.filter((outcome) => spots.some(({ spread }) => spread?.outcome === outcome));
  const picture = { title: titleOf(sweep), measure, spots, onPick, onPoint };
  if (!across) return null;
  return (
    <div>
      {down ? (
        <HeatMap {...picture} across={across} down={down} />
      ) : (
        <ResultLine
          {...picture}
          axisName={settingLabel(across.setting)}
          labels={across.values.map((value) => formatSetting(across.setting, value))}
        />
      )}
      <p className={styles.key}>
        {marks.map((outcome) => (
          <span key={outcome} data-outcome={outcome}>
            <Mark outcome={outcome} /> {t(`key.${outcome}`)}
          </span>
        ))}
        {seeds > 1 && <span>{t('spreadHint', { count: seeds })}</span>}
      </p>
    </div>
  );
}
