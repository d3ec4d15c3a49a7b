import { Check, type LucideIcon, X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import type { JobRun } from '../../../scenario/overview';
import { usePlayback, usePlayerState } from '../../../state/playerContext';
import { Chart } from '../../charts/Chart';
import type { ChartData, Series } from '../../charts/series';
import { revisionColour } from '../../revisionColour';
import { percent, type TimeAxis } from '../../timeline/timeAxis';
import { type Attempt, countAt, inRows, knownAt, type Result } from './attemptBars';
import styles from './JobChart.module.css';

const LOOKS: Record<Result, Pick<Series, 'colour' | 'look'>> = {
  running: { colour: revisionColour(0), look: 'tinted' },
  succeeded: { colour: revisionColour(0), look: 'solid' },
  failed: { colour: 'var(--bad-fill)', look: 'hatched' },
  deleted: { colour: 'var(--leaving)', look: 'solid' },
};
const RESULTS = Object.keys(LOOKS) as Result[];
const MARKS: Partial<Record<Result, LucideIcon>> = { succeeded: Check, failed: X };
/** A lone bar does not swell to fill the chart. */
const FEWEST_ROWS = 2;
const MOST_LABELLED_ROWS = 8;

interface JobChartProps {
  jobs: readonly JobRun[];
  /** Given for a CronJob, whose bars are whole Jobs. A Job's are the attempts of its Pods. */
  skippedMs?: readonly number[];
  axis: TimeAxis;
}

export function JobChart({ jobs, skippedMs, axis }: JobChartProps): ReactNode {
  const t = useMessages(pictureMessages);
  const all = useMemo((): Attempt[] => {
    const suffix = (name: string): string => name.slice(name.lastIndexOf('-') + 1);
    if (skippedMs) return jobs.map((job) => ({ ...job, label: suffix(job.name) }));
    return jobs
      .flatMap((job) => job.attempts)
      .map(({ index, pod, ...attempt }) => ({
        ...attempt,
        label: index === undefined ? suffix(pod) : t('index', { index }),
      }));
  }, [jobs, skippedMs, t]);
  const timesMs = useMemo(
    () =>
      [...new Set([0, ...all.flatMap(({ fromMs, toMs }) => [fromMs, toMs]), ...(skippedMs ?? [])])].sort(
        (a, b) => a - b,
      ),
    [all, skippedMs],
  );
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const knownMs = usePlayback(({ atMs }) => (hideFuture ? (timesMs.findLast((ms) => ms <= atMs) ?? 0) : Infinity));

  const { bars, skips, data } = useMemo(() => {
    const bars = inRows(knownAt(all, knownMs));
    const skips = skippedMs?.filter((atMs) => atMs <= knownMs) ?? [];
    const known = timesMs.filter((atMs) => atMs <= knownMs);
    const series: Series[] = [
      ...RESULTS.map((key) => ({
        key,
        label: t(`job.${key}`),
        ...LOOKS[key],
        values: known.map((atMs) => countAt(bars, key, atMs)),
      })),
      {
        key: 'skipped',
        label: t('skipped'),
        colour: 'var(--warn)',
        look: 'solid',
        values: known.map((atMs) => skips.filter((ms) => ms <= atMs).length),
      },
    ];
    const data: ChartData = { timesMs: known, series: series.filter(({ values }) => values.some(Boolean)) };
    return { bars, skips, data };
  }, [all, timesMs, skippedMs, knownMs, t]);

  const rows = Math.max(FEWEST_ROWS, ...bars.map(({ row }) => row + 1));
  const plot = (
    <div className={styles.bars} data-dense={rows > MOST_LABELLED_ROWS}>
      {bars.map(({ fromMs, toMs, row, label, result }, index) => {
        const Mark = MARKS[result];
        const [from, to] = [axis.toX(fromMs), axis.toX(toMs)];
        const place = {
          left: percent(from),
          width: percent(to - from),
          top: percent(row / rows),
          height: percent(1 / rows),
        };
        return (
          <span key={index} className={styles.place} style={place}>
            <span className={styles.bar} data-result={result}>
              {Mark && <Mark />}
              <span>{label}</span>
            </span>
          </span>
        );
      })}
      {skips.map((atMs, index) => (
        <span key={atMs} className={styles.skip} style={{ left: percent(axis.toX(atMs)) }}>
          {index === 0 && t('skipped')}
        </span>
      ))}
    </div>
  );
  return <Chart title={t(skippedMs ? 'runs' : 'attempts')} data={data} axis={axis} weight={4} plot={plot} />;
}
