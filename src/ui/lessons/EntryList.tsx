import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { isDrillId } from '../../lessons/course/ids';
import { DRILLS } from '../../lessons/drills/drills';
import { lessonMessages } from '../../locales/en/lessons';
import { formatNumber } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import { type Progress, useProgress } from '../../state/progress';
import styles from './Course.module.css';
import { type Entry, progressId, titleOf } from './entries';
import { play } from './place';
import { formatTimer } from './wording';

export function statusOf(entry: Entry, { lessons, drills }: Progress): 'alone' | 'withSolution' | 'begun' | undefined {
  const id = progressId(entry);
  const drill = drills[id];
  if (drill) return drill.passed === drill.checks ? 'alone' : 'begun';
  return lessons[id] && (lessons[id].done ?? 'begun');
}

interface EntryListProps {
  entries: readonly Entry[];
  /** The part of them to show, if not all. */
  shown?: readonly Entry[];
}

export function EntryList({ entries, shown = entries }: EntryListProps): ReactNode {
  const t = useMessages(lessonMessages);
  const progress = useProgress((state) => state.progress);
  const noteOn = (entry: Entry): string | undefined => {
    if (!isDrillId(entry)) return undefined;
    const best = progress.drills[entry];
    return best
      ? t('best', { ...best, time: formatTimer(best.seconds) })
      : t('minutes', { minutes: DRILLS[entry].minutes });
  };
  return (
    <ol className={styles.entries}>
      {entries.map((entry, index) => {
        if (!shown.includes(entry)) return null;
        const status = statusOf(entry, progress);
        return (
          <li key={index}>
            <button type="button" data-status={status} onClick={() => play(entries, index)}>
              <span aria-hidden className={styles.number}>
                {status && status !== 'begun' ? <Check /> : formatNumber(index + 1)}
              </span>
              <span className={styles.entryTitle}>{titleOf(entry)}</span>
              <span className={styles.entryNote}>{noteOn(entry) ?? (status && t(`status.${status}`))}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
