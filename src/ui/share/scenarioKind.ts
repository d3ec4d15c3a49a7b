import type { Scenario } from '../../scenario/scenario';
import { showScenario } from '../embed/showScenario';
import { type DrawerTab, openDrawer } from '../page/layout';
import type { DocumentKind } from './documentKinds';

const DRAWER_TABS: readonly DrawerTab[] = ['terminal', 'events', 'history'];

export const scenarioKind: DocumentKind = {
  async open(document, { player, view }) {
    // An embed has no views, and must not pay for them.
    const { useView } = await import('../page/views');
    useView.setState({ view: 'play' });
    await showScenario(player, document, view);
    const tab = DRAWER_TABS.find((id) => id === view.drawer);
    if (tab) openDrawer(tab);
  },
  write: (document, player) => player.engine.call((engine) => engine.scenarioYaml(document as Scenario)),
};
