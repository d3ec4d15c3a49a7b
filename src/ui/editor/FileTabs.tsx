import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { editorMessages } from '../../locales/en/editor';
import { formatDuration } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import { useDrafts } from '../../state/draftContext';
import { unusedName } from '../../state/draftTabs';
import { usePlayerState } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { Tab, TabList } from '../widgets/Tabs';
import { Tooltip } from '../widgets/Tooltip';
import styles from './EditorPane.module.css';
import { FileMenu } from './FileMenu';
import { appliedAtMs, isBuiltIn, shortName } from './tabNames';

export function FileTabs(): ReactNode {
  const t = useMessages(editorMessages);
  const drafts = useDrafts();
  const overview = usePlayerState((state) => state.overview);
  const knownUntilMs = usePlayerState(({ hideFuture, frame }) => (hideFuture ? (frame?.atMs ?? 0) : Infinity));
  const list = useRef<HTMLDivElement>(null);
  const active = drafts.tab.key;
  const tabs = drafts.tabs.filter((tab) => tab.key === active || (appliedAtMs(tab, overview) ?? 0) <= knownUntilMs);

  // Not scrollIntoView, which would also scroll a page that embeds this one.
  useEffect(() => {
    const tab = list.current?.querySelector<HTMLElement>('[aria-selected=true]');
    if (tab) list.current?.scrollTo({ left: tab.offsetLeft + (tab.offsetWidth - list.current.clientWidth) / 2 });
  }, [active]);

  return (
    <div className={styles.header}>
      <TabList ref={list} aria-label={t('tabs')} className={styles.tabs}>
        {tabs.map((tab) => {
          const atMs = tabs.length > 1 ? appliedAtMs(tab, overview) : undefined;
          return (
            <Tab key={tab.key} value={tab.key} title={tab.name} className={styles.tab}>
              <code>{shortName(tab)}</code>
              {isBuiltIn(tab) && <small>{t('builtIn')}</small>}
              {atMs !== undefined && <small>{formatDuration(atMs)}</small>}
              {tab.version && drafts.textOf(tab) !== tab.text && (
                <span role="img" aria-label={t('hasDraft')} className={styles.dot} />
              )}
            </Tab>
          );
        })}
      </TabList>
      <Tooltip content={t('newFile')}>
        <Button
          variant="quiet"
          size="small"
          icon={Plus}
          aria-label={t('newFile')}
          onClick={() => void drafts.openFile(unusedName(drafts.player.state.scenario, 'new.yaml'))}
        />
      </Tooltip>
      <FileMenu />
    </div>
  );
}
