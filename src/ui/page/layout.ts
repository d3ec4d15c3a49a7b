import { create } from 'zustand';

export type DrawerTab = 'terminal' | 'events' | 'history';

/** How the full page is arranged. */
export interface Layout {
  drawerOpen: boolean;
  drawerTab: DrawerTab;
  drawerRem: number;
  sideRem: number;
  /** Shortcuts that are one character can be turned off, because speech input sets them off. */
  singleKeys: boolean;
}

export const useLayout = create<Layout>(() => ({
  drawerOpen: false,
  drawerTab: 'terminal',
  drawerRem: 15,
  sideRem: 24,
  singleKeys: true,
}));

export const EDITOR_ID = 'editor';

export function openDrawer(drawerTab: DrawerTab): void {
  useLayout.setState({ drawerOpen: true, drawerTab });
}

export function toggleDrawer(tab: DrawerTab): void {
  useLayout.setState(({ drawerOpen, drawerTab }) => ({ drawerOpen: !drawerOpen || drawerTab !== tab, drawerTab: tab }));
}

/** On a narrow screen the editor is far below the picture. */
export function revealEditor(): void {
  document.getElementById(EDITOR_ID)?.scrollIntoView({ block: 'nearest' });
}
