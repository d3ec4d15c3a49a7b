import type { ReactNode } from 'react';
import type { PodView } from '../../../scenario/frame';
import { countStages } from '../../stage/podCounts';
import { classes } from '../../widgets/classes';
import { inARow } from '../mergeLanes';
import shared from '../pictures.module.css';
import { PodBox } from '../PodBox';
import styles from './Slots.module.css';

/** With more than this, the slots are dots. */
export const MOST_SLOTS = 20;

interface SlotProps {
  name: string;
  /** Shown where the whole name would not fit. */
  shortName?: string;
  pods: readonly PodView[];
  tag?: string;
  tone?: 'warn' | 'bad';
  /** What it says while it has no Pod. */
  vacant?: string;
}

/** A named place that stays while the Pods in it come and go. */
export function Slot({ name, shortName = name, pods, tag, tone, vacant }: SlotProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={name}
      className={classes(shared.card, styles.slot)}
      data-tone={tone ?? (pods.length === 0 && 'empty')}
    >
      <code className={shared.name} title={name}>
        {shortName}
      </code>
      <div className={styles.seat} style={{ '--pods': pods.length }}>
        {pods.length > 0 ? <PodBox name={name} rows={1} counts={countStages(pods)} pods={inARow(pods)} /> : vacant}
      </div>
      <span className={shared.tag} data-tone={tone}>
        {tag}
      </span>
    </div>
  );
}
