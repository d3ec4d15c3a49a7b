import type { ReactNode } from 'react';
import { Scrubber } from '../timeline/Scrubber';
import { useTimeAxis } from '../timeline/useTimeAxis';
import { useSize } from '../useSize';
import styles from './Embed.module.css';

/** The time axis under a chart, with the playhead. */
export function Axis({ Markers }: { Markers?: typeof Scrubber }): ReactNode {
  const [ref, { widthPx, remPx }] = useSize();
  const props = { axis: useTimeAxis(), widthRem: widthPx / remPx };
  return (
    <div ref={ref} className={styles.axis}>
      <Scrubber {...props} />
      {Markers && <Markers {...props} />}
    </div>
  );
}
