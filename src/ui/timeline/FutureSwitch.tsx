import type { ReactNode } from 'react';
import { actionMessages } from '../../locales/en/actions';
import { useMessages } from '../../locales/useMessages';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { PLAYER_ACTIONS } from '../actions/playerActions';
import { Switch } from '../widgets/Switch';
import styles from './Timeline.module.css';

export function FutureSwitch(): ReactNode {
  const t = useMessages(actionMessages);
  const player = usePlayer();
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const { label, run } = PLAYER_ACTIONS.toggleFuture;
  return (
    <Switch className={styles.future} checked={hideFuture} onChange={() => run(player)}>
      {t(label)}
    </Switch>
  );
}
