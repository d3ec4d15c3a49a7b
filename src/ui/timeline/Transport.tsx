import { ChevronDown, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { actionMessages } from '../../locales/en/actions';
import { timelineMessages } from '../../locales/en/timeline';
import { useMessages } from '../../locales/useMessages';
import { SPEEDS } from '../../state/playback';
import { usePlayback, usePlayer } from '../../state/playerContext';
import { ActionButton } from '../actions/ActionButton';
import { PLAYER_ACTIONS } from '../actions/playerActions';
import { Button } from '../widgets/Button';
import { Menu, MenuItem, MenuSeparator } from '../widgets/Menu';
import { Clock } from './Clock';
import styles from './Timeline.module.css';

/** Play, step by decision, the speed and the clock. */
export function Transport(): ReactNode {
  const t = useMessages(timelineMessages);
  const playing = usePlayback((state) => state.playing);
  const ended = usePlayback((state) => state.ended);
  return (
    <>
      <ActionButton action={PLAYER_ACTIONS.previousDecision} variant="default" />
      <ActionButton
        action={PLAYER_ACTIONS.togglePlay}
        variant="primary"
        className={styles.play}
        icon={playing ? Pause : Play}
        aria-label={t(playing ? 'pause' : ended ? 'replay' : 'play')}
      />
      <ActionButton action={PLAYER_ACTIONS.nextDecision} variant="default" className={styles.labelled} labelled />
      <SpeedMenu />
      <Clock />
    </>
  );
}

function SpeedMenu(): ReactNode {
  const t = useMessages(timelineMessages);
  const label = useMessages(actionMessages);
  const player = usePlayer();
  const speed = usePlayback((state) => state.speed);
  const loop = usePlayback((state) => state.loop);
  const { toggleLoop } = PLAYER_ACTIONS;
  return (
    <Menu
      trigger={
        <Button
          variant="quiet"
          icon={loop ? toggleLoop.icon : undefined}
          iconAfter={ChevronDown}
          aria-label={t('speedLabel', { speed })}
        >
          {t('speed', { speed })}
        </Button>
      }
    >
      {SPEEDS.map((step) => (
        <MenuItem key={step} checked={step === speed} onSelect={() => player.playback.set({ speed: step })}>
          {t('speed', { speed: step })}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={toggleLoop.icon} checked={loop} onSelect={() => toggleLoop.run(player)}>
        {label(toggleLoop.label)}
      </MenuItem>
    </Menu>
  );
}
