import { translator } from '../../locales/catalogue';
import { pageMessages } from '../../locales/en/page';
import { languageStore } from '../../locales/language';
import type { Player } from '../../state/player';
import { keepSaving, openSavedWork, type SaveTrouble } from '../../state/savedWork';
import { readStored, writeStored } from '../../state/storage';
import { startTheme, useTheme } from '../theme';
import { toast } from '../widgets/toast';
import { openDrawer, useLayout } from './layout';
import { useView } from './views';

const t = translator(pageMessages);

/** Ties a player to what only the full page has: storage, a theme of its own, and a drawer. */
export function startPage(player: Player): void {
  const theme = readStored('theme');
  startTheme(theme === 'light' || theme === 'dark' ? theme : 'system');
  useTheme.subscribe(({ choice }) => writeStored('theme', choice));
  keepLayout();
  useView.subscribe(({ view }) => player.playback.set({ resting: view !== 'play' }));
  languageStore.subscribe(({ language }) => (document.documentElement.lang = language));

  player.store.subscribe(({ stories, scenario }, before) => {
    if (stories !== before.stories && scenario.initial.text.trim() === '') openDrawer('terminal');
  });
  const tell = (trouble: SaveTrouble): void => toast({ text: t(trouble.code, trouble), tone: 'bad' });
  void openSavedWork(player, tell).then(() => keepSaving(player, tell));
}

function keepLayout(): void {
  const { sideRem, drawerRem } = useLayout.getState();
  useLayout.setState({
    sideRem: Number(readStored('sideRem')) || sideRem,
    drawerRem: Number(readStored('drawerRem')) || drawerRem,
    singleKeys: readStored('singleKeys') !== 'false',
  });
  useLayout.subscribe((now, before) => {
    for (const name of ['sideRem', 'drawerRem', 'singleKeys'] as const) {
      if (now[name] !== before[name]) writeStored(name, String(now[name]));
    }
  });
}
