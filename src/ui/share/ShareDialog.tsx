import { Code2, FileText, Image, Link2 } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { shareMessages } from '../../locales/en/share';
import { useMessages } from '../../locales/useMessages';
import { withoutSecrets } from '../../share/secrets/withoutSecrets';
import { usePlayer } from '../../state/playerContext';
import { Dialog } from '../widgets/Dialog';
import { Tab, TabList, TabPanel, Tabs } from '../widgets/Tabs';
import { Contents } from './Contents';
import { EmbedTab } from './EmbedTab';
import { FileTab } from './FileTab';
import { LinkTab } from './LinkTab';
import styles from './ShareDialog.module.css';
import type { Shareable } from './shareStore';

const TABS = [
  { id: 'link', Icon: Link2 },
  { id: 'embed', Icon: Code2 },
  { id: 'pictures', Icon: Image },
  { id: 'file', Icon: FileText },
] as const;

export function ShareDialog({ shareable, onClose }: { shareable: Shareable; onClose: () => void }): ReactNode {
  const t = useMessages(shareMessages);
  const player = usePlayer();
  const { shared, secrets } = useMemo(() => {
    const { document, secrets } = withoutSecrets(shareable.document);
    return { shared: { ...shareable, document }, secrets };
  }, [shareable]);

  // The page behind holds still, so that it shows the moment that is shared.
  useEffect(() => {
    const { resting } = player.playback.store.getState();
    player.playback.set({ resting: true });
    return () => player.playback.set({ resting });
  }, [player]);

  const contents = <Contents shared={shared} secrets={secrets} />;
  return (
    <Dialog title={t('title')} wide onClose={onClose}>
      <Tabs defaultValue="link" className={styles.tabs}>
        <TabList aria-label={t('ways')}>
          {TABS.filter(({ id }) => id !== 'pictures' || shareable.pictures).map(({ id, Icon }) => (
            <Tab key={id} value={id}>
              <Icon aria-hidden />
              {t(`tab.${id}`)}
            </Tab>
          ))}
        </TabList>
        <TabPanel value="link" tabIndex={-1} className={styles.panel}>
          <LinkTab shared={shared}>{contents}</LinkTab>
        </TabPanel>
        <TabPanel value="embed" tabIndex={-1} className={styles.panel}>
          <EmbedTab shared={shared}>{contents}</EmbedTab>
        </TabPanel>
        <TabPanel value="pictures" tabIndex={-1} className={styles.panel}>
          {shareable.pictures}
        </TabPanel>
        <TabPanel value="file" tabIndex={-1} className={styles.panel}>
          <FileTab shareable={shareable} />
        </TabPanel>
      </Tabs>
    </Dialog>
  );
}
