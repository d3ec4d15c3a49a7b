import type { ReactNode } from 'react';
import { timelineMessages } from '../../locales/en/timeline';
import { useMessages } from '../../locales/useMessages';
import { ActionButton } from '../actions/ActionButton';
import { PLAYER_ACTIONS } from '../actions/playerActions';
import { useSize } from '../useSize';
import { Scrubber } from './Scrubber';
import { StepMarkers } from './StepMarkers';
import styles from './Timeline.module.css';
import { Transport } from './Transport';
import { useTimeAxis } from './useTimeAxis';

interface TimelineProps {
  /** Further controls, before undo, redo and Reset. */
  children?: ReactNode;
}

export function Timeline({ children }: TimelineProps): ReactNode {
  const t = useMessages(timelineMessages);
  const axis = useTimeAxis();
  const [ref, { widthPx, remPx }] = useSize();
  return (
    <section aria-label={t('timeline')} className={styles.timeline}>
      <div ref={ref} className={styles.axis}>
        <Scrubber axis={axis} widthRem={widthPx / remPx} />
        <StepMarkers axis={axis} widthRem={widthPx / remPx} />
      </div>
      <div className={styles.controls}>
        <Transport />
        <div className={styles.story}>
          {children}
          <ActionButton action={PLAYER_ACTIONS.undo} />
          <ActionButton action={PLAYER_ACTIONS.redo} />
          <ActionButton action={PLAYER_ACTIONS.reset} className={styles.labelled} labelled />
        </div>
      </div>
    </section>
  );
}
