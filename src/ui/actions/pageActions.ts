import { HardDriveDownload, Keyboard } from 'lucide-react';
import { create } from 'zustand';
import { toggleDrawer } from '../page/layout';
import { savePlayground } from '../share/standalone';
import type { Action } from './action';

export const useShortcutsHelp = create(() => ({ open: false }));

/** What can be done on the full page alone. */
export const PAGE_ACTIONS = {
  toggleTerminal: { label: 'toggleTerminal', keys: ['T', '`'], run: () => toggleDrawer('terminal') },
  showShortcuts: {
    label: 'showShortcuts',
    icon: Keyboard,
    keys: ['?'],
    run: () => useShortcutsHelp.setState({ open: true }),
  },
  downloadPlayground: { label: 'downloadPlayground', icon: HardDriveDownload, run: savePlayground },
} satisfies Record<string, Action>;
