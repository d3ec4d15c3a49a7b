import type { ReactNode } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import type { PodView } from '../../../scenario/frame';
import { useFramePart, usePlayerState } from '../../../state/playerContext';
import { NODE_TONES } from '../nodes/nodeTone';
import shared from '../pictures.module.css';
import { RevisionKeys } from '../RevisionKeys';
import { MOST_SLOTS, Slot } from './Slot';
import { SlotDots } from './SlotDots';
import styles from './Slots.module.css';

export function DaemonSlots({ pods, slots }: { pods: readonly PodView[]; slots: number }): ReactNode {
  const t = useMessages(pictureMessages);
  const dots = slots > MOST_SLOTS;
  return (
    <div className={shared.picture}>
      {dots ? <SlotDots name={t('nodes')} pods={pods} slots={slots} /> : <NodeSlots pods={pods} />}
      <RevisionKeys>{dots && <li>{t('nodeDots')}</li>}</RevisionKeys>
    </div>
  );
}

function NodeSlots({ pods }: { pods: readonly PodView[] }): ReactNode {
  const t = useMessages(pictureMessages);
  useFramePart('nodes');
  const nodes = usePlayerState((state) => state.frame?.nodes?.nodes) ?? [];
  return (
    <div className={styles.slots}>
      {nodes.map(({ name, state, taints }) => (
        <Slot
          key={name}
          name={name}
          pods={pods.filter(({ node }) => node === name)}
          tag={state === 'ready' ? taints[0] && t('tainted') : t(`node.${state}`)}
          tone={NODE_TONES[state]}
          vacant={t('noPod')}
        />
      ))}
    </div>
  );
}
