import { Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { actionMessages } from '../../locales/en/actions';
import { timelineMessages } from '../../locales/en/timeline';
import { useMessages } from '../../locales/useMessages';
import { SPEEDS } from '../../state/playback';
import { usePlayback, usePlayer } from '../../state/playerContext';
import { Clock } from '../timeline/Clock';
import { Button } from '../widgets/Button';
import { Axis } from './Axis';
import styles from './Embed.module.css';

/** The timeline without its menus and tooltips, which weigh more than an embed can spare. */
export function EmbedTransport(): ReactNode {
  const t = useMessages(timelineMessages);
  const action = useMessages(actionMessages);
  const { playback } = usePlayer();
  const playing = usePlayback((state) => state.playing);
  const speed = usePlayback((state) => state.speed);
  const named = (label: string): object => ({ 'aria-label': label, title: label });
  return (
    <section aria-label={t('timeline')} className={styles.timeline}>
      <Axis />
      <div className={styles.transport}>
        <Button icon={SkipBack} {...named(action('previousDecision'))} onClick={() => playback.stepDecision(-1)} />
        <Button
          variant="primary"
          className={styles.play}
          icon={playing ? Pause : Play}
          {...named(t(playing ? 'pause' : 'play'))}
          onClick={() => playback.toggle()}
        />
        <Button icon={SkipForward} {...named(action('nextDecision'))} onClick={() => playback.stepDecision(1)} />
        <select
          {...named(t('speedLabel', { speed }))}
          value={speed}
          onChange={(event) => playback.set({ speed: Number(event.target.value) })}
        >
          {SPEEDS.map((step) => (
            <option key={step} value={step}>
              {t('speed', { speed: step })}
            </option>
          ))}
        </select>
        <Clock />
      </div>
    </section>
  );
}
