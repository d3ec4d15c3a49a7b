import { type ReactNode, useMemo } from 'react';
import type { PodPlace } from '../../scenario/frame';
import { revisionColour } from '../revisionColour';
import { LanePods } from '../stage/LanePods';
import { countAll } from '../stage/podCounts';
import { podGrid } from '../stage/podGrid';
import { useSize } from '../useSize';
import styles from './pictures.module.css';

interface PodBoxProps extends PodPlace {
  name: string;
  /** Of the Pods that have none of their own. */
  colour?: number;
  /** Room is kept for this many. */
  slots?: number;
  rows?: number;
  refused?: number;
}

/** Pods as a lane draws them, in a box of any width. */
export function PodBox({ name, colour, counts, pods, slots: kept = 1, rows, refused = 0 }: PodBoxProps): ReactNode {
  const [ref, size] = useSize();
  const slots = Math.max(1, kept, countAll(counts) + refused, ...(pods ?? []).map(({ slot }) => slot + 1));
  const grid = useMemo(() => podGrid(slots, size, rows), [slots, size, rows]);
  return (
    <div ref={ref} className={styles.pods} style={{ height: grid.heightPx, '--colour': revisionColour(colour) }}>
      {size.widthPx > 0 && <LanePods {...{ name, colour, counts, pods, refused, grid, slots }} />}
    </div>
  );
}
