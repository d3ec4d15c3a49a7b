import type { ReactNode } from 'react';
import { rollsOut } from '../../kube/workloadKinds';
import { pictureMessages } from '../../locales/en/pictures';
import { useMessages } from '../../locales/useMessages';
import { usePlayerState } from '../../state/playerContext';
import { revisionColour } from '../revisionColour';
import { shortImage } from '../stage/kinds';
import { countAll } from '../stage/podCounts';
import { useLaneTitle } from '../stage/useLaneTitle';
import styles from './pictures.module.css';

/** Says which colour is which revision, where there are no lanes to say it. Children are further list items. */
export function RevisionKeys({ children }: { children?: ReactNode }): ReactNode {
  const t = useMessages(pictureMessages);
  const titleOf = useLaneTitle();
  const lanes = usePlayerState(({ frame }) => (rollsOut(frame?.workload?.kind) ? frame?.lanes : undefined)) ?? [];
  return (
    <ul className={styles.keys}>
      {lanes
        .filter(({ counts, current }) => current || countAll(counts) > 0)
        .toReversed()
        .map((lane) => (
          <li key={lane.id} className={styles.key} style={{ '--colour': revisionColour(lane.colour) }}>
            <strong>{titleOf(lane)}</strong> <code>{shortImage(lane.image)}</code> ·{' '}
            {t('revisionPods', { count: countAll(lane.counts) })}
          </li>
        ))}
      {children}
    </ul>
  );
}
