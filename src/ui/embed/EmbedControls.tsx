import type { ReactNode } from 'react';
import { embedMessages } from '../../locales/en/embed';
import { toolbarMessages } from '../../locales/en/toolbar';
import { useMessages } from '../../locales/useMessages';
import { isSettingId } from '../../scenario/edit/settings';
import { EMBED_BUTTONS, type EmbedButton } from '../../share/embedOptions';
import { usePlayerState } from '../../state/playerContext';
import { Settings } from '../controls/Settings';
import { useControls } from '../controls/useControls';
import { StepButton } from '../toolbar/StepButton';
import { buttonLabel, type EmbedAction } from './buttonLabel';
import styles from './Embed.module.css';

export function Sliders({ ids }: { ids: readonly string[] }): ReactNode {
  const t = useMessages(embedMessages);
  return (
    <section aria-label={t('settings')} className={styles.sliders}>
      <Settings ids={ids.filter(isSettingId)} controls={useControls()} />
    </section>
  );
}

export function Buttons({ ids }: { ids: readonly EmbedButton[] }): ReactNode {
  const t = useMessages(toolbarMessages);
  const paused = usePlayerState((state) => state.frame?.workload?.paused);
  return (
    <div role="group" aria-label={t('toolbar')} className={styles.buttons}>
      {ids.map((id) => {
        const action: EmbedAction = id === 'pause' && paused ? { type: 'resume' } : EMBED_BUTTONS[id];
        return (
          <StepButton key={id} size="small" action={action}>
            {buttonLabel(action, t)}
          </StepButton>
        );
      })}
    </div>
  );
}
