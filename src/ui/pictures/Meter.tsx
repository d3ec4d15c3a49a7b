import type { ReactNode } from 'react';
import { percent } from '../timeline/timeAxis';
import styles from './pictures.module.css';

interface MeterProps {
  label: ReactNode;
  /** The amount in words. The bar only repeats it. */
  text: string;
  /** From 0 to 1, as is `mark`, a line across the bar. */
  share: number;
  mark?: number;
}

export function Meter({ label, text, share, mark }: MeterProps): ReactNode {
  return (
    <p className={styles.meter} data-full={share >= 1}>
      <span>{label}</span>{' '}
      <span className={styles.track}>
        <span style={{ width: percent(Math.min(1, share)) }} />
        {mark !== undefined && <i style={{ left: percent(mark) }} />}
      </span>
      <span>{text}</span>
    </p>
  );
}
