import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { linkMessages } from '../../locales/en/links';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { useLayout } from '../page/layout';
import { Button } from '../widgets/Button';
import { lazyPart } from '../widgets/lazyPart';
import styles from './ShareLayer.module.css';
import { viewOf } from './sharedScenario';
import { openShareDialog, type Shareable, useShare } from './shareStore';

const ScenarioPictures = lazyPart(async () => (await import('../export/ScenarioPictures')).ScenarioPictures);

export function ShareButton(): ReactNode {
  const t = useMessages(linkMessages);
  const player = usePlayer();

  function scenario(): Shareable {
    const { drawerOpen, drawerTab } = useLayout.getState();
    const view = { ...viewOf(player), drawer: drawerOpen ? drawerTab : undefined };
    const pictures = <ScenarioPictures atMs={player.playback.atMs} />;
    return { kind: 'scenario', document: player.state.scenario, view, pictures };
  }

  return (
    <Button
      icon={Share2}
      className={styles.share}
      onClick={() => openShareDialog((useShare.getState().offer ?? scenario)())}
    >
      <span>{t('share')}</span>
    </Button>
  );
}
