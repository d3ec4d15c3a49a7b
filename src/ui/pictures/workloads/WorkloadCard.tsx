import { dequal } from 'dequal/lite';
import { memo, type ReactNode } from 'react';
import { rollsOut } from '../../../kube/workloadKinds';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import { sum } from '../../../scenario/sum';
import type { WorkloadView } from '../../../scenario/frame';
import { usePlayer, usePlayerState } from '../../../state/playerContext';
import { revisionColour } from '../../revisionColour';
import { stretchesOf } from '../../stage/podCounts';
import podStyles from '../../stage/Pods.module.css';
import { StateBadge } from '../../stage/Status';
import { classes } from '../../widgets/classes';
import shared from '../pictures.module.css';
import styles from './Workloads.module.css';

/** A workload in brief. Pressing it opens that workload's own picture. */
export const WorkloadCard = memo(function WorkloadCard({ workload }: { workload: WorkloadView }): ReactNode {
  const t = useMessages(pictureMessages);
  const player = usePlayer();
  const { id, kind, name, namespace, state, lanes, available, desired, schedule } = workload;
  const focused = usePlayerState(({ overview }) => overview?.focus?.id === id);
  const stretches = stretchesOf(lanes);

  function open(): void {
    player.store.setState({ picture: undefined });
    void player.setFocus(id);
  }
  return (
    <button
      type="button"
      className={classes(shared.card, styles.card)}
      data-tone={(state === 'stalled' || state === 'failed') && 'bad'}
      aria-current={focused}
      title={`${namespace}/${name}`}
      onClick={open}
    >
      <code className={shared.name}>{name}</code>
      <StateBadge workload={workload} updated={rollsOut(kind) && lanes.length > 1} />
      <span className={styles.bar}>
        {stretches.map(({ group, colour, count }) => (
          <span
            key={`${group} ${colour}`}
            className={podStyles.swatch}
            data-group={group}
            style={{ flexGrow: count, '--colour': revisionColour(colour) }}
          />
        ))}
        <span style={{ flexGrow: Math.max(0, desired - sum(stretches.map(({ count }) => count))) }} />
      </span>
      <span className={shared.note}>{kind}</span>
      <span className={shared.note}>
        {schedule ?? t(kind === 'Job' ? 'completed' : 'available', { available, desired })}
      </span>
    </button>
  );
}, dequal);
