import type { ReactNode } from 'react';
import { chartMessages } from '../../locales/en/charts';
import { useMessages } from '../../locales/useMessages';
import styles from './Chart.module.css';
import { tint } from './Plot';
import type { Series } from './series';

const MOST_LISTED = 7;

export function Key({ series: { look, colour, hatchDeg = 45 } }: { series: Series }): ReactNode {
  return (
    <span
      className={styles.key}
      data-look={look}
      style={{ '--colour': look === 'tinted' ? tint(colour) : colour, '--hatch': `${hatchDeg + 90}deg` }}
    />
  );
}

export function Legend({ series }: { series: readonly Series[] }): ReactNode {
  const t = useMessages(chartMessages);
  const entries = [
    ...new Map(
      series.filter(({ look, scale }) => look !== 'line' || scale).map((one) => [one.legend ?? one.label, one]),
    ),
  ];
  return (
    <ul className={styles.legend}>
      {entries.length > MOST_LISTED && <li>{t('moreSeries', { count: entries.length - MOST_LISTED })}</li>}
      {entries.slice(-MOST_LISTED).map(([name, one]) => (
        <li key={name} data-look={one.look}>
          <Key series={one} />
          {name}
        </li>
      ))}
    </ul>
  );
}
