import { memo, type ReactNode, useId } from 'react';
import { Area, AreaChart, XAxis, YAxis } from 'recharts';
import type { TimeAxis } from '../timeline/timeAxis';
import { type ChartData, type Series, steadyRows } from './series';

const NO_MARGIN = { top: 0, right: 0, bottom: 0, left: 0 };
const WHOLE_WIDTH = [0, 1];
/** recharts would work out round ticks even for a hidden axis. */
const UNSEEN = { hide: true, type: 'number', niceTicks: 'none' } as const;
const STILL = { type: 'stepAfter', isAnimationActive: false, dot: false, activeDot: false } as const;

interface PlotProps {
  data: ChartData;
  axis: TimeAxis;
  top: number;
  widthPx: number;
  heightPx: number;
}

export function tint(colour: string): string {
  return `color-mix(in srgb, ${colour} 38%, var(--surface))`;
}

/** All that recharts draws. Labels, the playhead and the read-out lie over it, so it is drawn once for each run. */
export const Plot = memo(function Plot({ data, axis, top, widthPx, heightPx }: PlotProps): ReactNode {
  const hatch = useId();
  const { timesMs, series } = data;
  const rowAt = (x: number, row: number): Record<string, number | undefined> => ({
    x,
    ...Object.fromEntries(
      series.map(({ values, scale = 1 }, column) => [`y${column}`, values[row] && values[row] * scale]),
    ),
  });
  const rows = [...steadyRows(data).map(({ atMs, row }) => rowAt(axis.toX(atMs), row)), rowAt(1, timesMs.length - 1)];
  const fillOf = ({ look, colour, key }: Series): string =>
    look === 'hatched' ? `url(#${hatch}${key})` : look === 'tinted' ? tint(colour) : colour;
  return (
    <AreaChart width={widthPx} height={heightPx} data={rows} margin={NO_MARGIN} accessibilityLayer={false}>
      <defs>
        {series
          .filter(({ look }) => look === 'hatched')
          .map(({ key, hatchDeg = 45 }) => (
            <pattern
              key={key}
              id={hatch + key}
              width="5"
              height="5"
              patternUnits="userSpaceOnUse"
              patternTransform={`rotate(${hatchDeg})`}
            >
              <rect width="5" height="5" fill="var(--bad-fill)" />
              <rect width="1.25" height="5" fill="var(--bad-soft)" />
            </pattern>
          ))}
      </defs>
      <XAxis {...UNSEEN} dataKey="x" domain={WHOLE_WIDTH} />
      <YAxis {...UNSEEN} domain={[0, top]} />
      {series.map((one, column) =>
        one.look === 'line' ? (
          <Area
            fill="none"
            key={column}
            dataKey={`y${column}`}
            stroke={one.colour}
            strokeWidth={one.scale ? 2 : 1.25}
            strokeDasharray={one.scale ? undefined : '5 4'}
            {...STILL}
          />
        ) : (
          <Area
            key={column}
            dataKey={`y${column}`}
            stackId="all"
            stroke="none"
            fill={fillOf(one)}
            fillOpacity={1}
            {...STILL}
          />
        ),
      )}
    </AreaChart>
  );
});
