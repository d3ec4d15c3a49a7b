import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { languageStore, setLanguage } from '../../locales/language';
import { preferredLanguage } from '../../locales/languages';
import { keepOffline } from '../../offline/keepOffline';
import type { Scenario } from '../../scenario/scenario';
import type { Player } from '../../state/player';
import { PlayerContext } from '../../state/playerContext';
import { readStored, writeStored } from '../../state/storage';
import { followAddress } from '../share/followAddress';
import { startTheme, useTheme } from '../theme';
import { openDrawer, useLayout } from './layout';
import { Page } from './Page';
import { useView } from './views';

/** Shows the full page, and ties the player to what only that has: storage, a theme of its own, and a drawer. */
export function startPage(player: Player): void {
  const theme = readStored('theme');
  startTheme(theme === 'light' || theme === 'dark' ? theme : 'system');
  useTheme.subscribe(({ choice }) => writeStored('theme', choice));
  keepLayout();
  useView.subscribe(({ view }) => player.playback.set({ resting: view !== 'play' }));
  languageStore.subscribe(({ language }) => (document.documentElement.lang = language));
  setLanguage(preferredLanguage([readStored('language') ?? '', ...navigator.languages])).catch(() => setLanguage('en'));

  openTerminalWhenEmpty(player);
  followAddress(player);
  fetchTheRestLater(player);

  const root = document.getElementById('root');
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <PlayerContext value={player}>
        <Page />
      </PlayerContext>
    </StrictMode>,
  );
}

/** An empty cluster is filled from the terminal. The next starter gets that room back for its charts. */
function openTerminalWhenEmpty(player: Player): void {
  const isEmpty = ({ initial }: Scenario): boolean => initial.text.trim() === '';
  player.store.subscribe(({ stories, scenario, starter }, before) => {
    if (stories === before.stories) return;
    if (isEmpty(scenario)) openDrawer('terminal');
    else if (starter && isEmpty(before.scenario)) useLayout.setState({ drawerOpen: false });
  });
}

/** Right after the first frame, so that neither it nor the first move of a slider waits. */
function fetchTheRestLater(player: Player): void {
  const unsubscribe = player.store.subscribe(({ frame }) => {
    if (!frame) return;
    unsubscribe();
    // A part that does not come is reported when it is needed.
    player.engine.call((engine) => engine.preload()).catch(() => undefined);
    void keepOffline();
  });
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
