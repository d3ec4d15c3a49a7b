import type { ReactNode } from 'react';
import { controlsMessages } from '../../locales/en/controls';
import { useMessages } from '../../locales/useMessages';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { openFile } from '../editor/openFile';
import { Button } from '../widgets/Button';
import styles from './Controls.module.css';

/** Sliders edit YAML, so a workload that commands made gets them by being opened as a manifest. */
export function NoManifest(): ReactNode {
  const t = useMessages(controlsMessages);
  const player = usePlayer();
  const name = usePlayerState((state) => state.frame?.workload?.name);
  if (name === undefined) return <p className={styles.note}>{t('noWorkload')}</p>;

  async function open(): Promise<void> {
    const text = await player.ask((engine, moment) => engine.liveYaml(moment));
    if (text) await openFile(player, { name: `${name}.yaml`, text });
  }
  return (
    <>
      <p className={styles.note}>{t.rich('noManifest', { name })}</p>
      <Button onClick={() => void open()}>{t('openLive')}</Button>
    </>
  );
}
