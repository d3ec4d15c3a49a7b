import { dequal } from 'dequal/lite';
import { ChevronDown, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { headerMessages } from '../../locales/en/header';
import { useMessages } from '../../locales/useMessages';
import { STARTER_GROUPS, type StarterId } from '../../scenario/starters/ids';
import { STARTERS } from '../../scenario/starters/starters';
import { usePlayer } from '../../state/playerContext';
import { chooseFile } from '../editor/openFile';
import { LibraryItems } from '../library/LibraryItems';
import { Button } from '../widgets/Button';
import { Menu, MenuGroup, MenuItem, MenuSeparator } from '../widgets/Menu';
import { toast } from '../widgets/toast';
import styles from './Header.module.css';
import { useScenarioTitle, useStarter } from './useScenarioTitle';

const GROUPS = Object.keys(STARTER_GROUPS) as (keyof typeof STARTER_GROUPS)[];

export function ScenarioMenu(): ReactNode {
  const t = useMessages(headerMessages);
  const player = usePlayer();
  const starter = useStarter();
  const title = useScenarioTitle() || t('untitled');

  async function start(id: StarterId): Promise<void> {
    const ownWork = !starter || !dequal(player.state.scenario, player.state.origin);
    await player.load(STARTERS[id], { starter: id });
    if (ownWork) toast({ text: t('replaced'), action: { label: t('bringBack'), run: () => void player.undo() } });
  }

  return (
    <Menu
      trigger={
        <Button iconAfter={ChevronDown} className={styles.scenario} aria-label={t('scenario', { title })}>
          <span className={styles.title}>{title}</span>
        </Button>
      }
    >
      <div className={styles.starters}>
        {GROUPS.map((group) => (
          <MenuGroup key={group} heading={t(`group.${group}`)}>
            {STARTER_GROUPS[group].map((id) => (
              <MenuItem key={id} checked={id === starter} detail={t(`${id}.detail`)} onSelect={() => void start(id)}>
                {t(id)}
              </MenuItem>
            ))}
          </MenuGroup>
        ))}
      </div>
      <MenuSeparator />
      <MenuItem icon={FolderOpen} detail={t('openDetail')} onSelect={() => chooseFile(player)}>
        {t('open')}
      </MenuItem>
      <LibraryItems />
    </Menu>
  );
}
