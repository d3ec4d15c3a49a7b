import { ChevronDown, ChevronUp, History as HistoryIcon, List, SquareTerminal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { drawerMessages } from '../../locales/en/drawer';
import { useMessages } from '../../locales/useMessages';
import { usePlayerState } from '../../state/playerContext';
import { openDrawer, useLayout } from '../page/layout';
import { Button } from '../widgets/Button';
import { lazyPart } from '../widgets/lazyPart';
import { Resizer } from '../widgets/Resizer';
import { Tab, TabList, TabPanel, Tabs } from '../widgets/Tabs';
import styles from './Drawer.module.css';

const Terminal = lazyPart(async () => (await import('../terminal/Terminal')).Terminal);
const Events = lazyPart(async () => (await import('./Events')).Events);
const History = lazyPart(async () => (await import('./History')).History);

const TABS = [
  { id: 'terminal', Icon: SquareTerminal },
  { id: 'events', Icon: List },
  { id: 'history', Icon: HistoryIcon },
] as const;

export function Drawer(): ReactNode {
  const t = useMessages(drawerMessages);
  const { drawerOpen, drawerTab, drawerRem } = useLayout();
  const shown = drawerOpen ? drawerTab : '';
  // The terminal is loaded on first use, and keeps its screen from then on.
  const [terminalUsed, setTerminalUsed] = useState(false);
  if (shown === 'terminal' && !terminalUsed) setTerminalUsed(true);

  return (
    <Tabs
      asChild
      value={shown}
      activationMode="manual"
      onValueChange={(value) => openDrawer(TABS.find(({ id }) => id === value)?.id ?? drawerTab)}
    >
      <section
        aria-label={t('drawer')}
        className={styles.drawer}
        style={{ '--height': drawerOpen ? `${drawerRem}rem` : undefined }}
      >
        {drawerOpen && (
          <Resizer
            label={t('resize')}
            edge="top"
            rem={drawerRem}
            min={8}
            max={44}
            onChange={(rem) => useLayout.setState({ drawerRem: rem })}
          />
        )}
        <div className={styles.bar}>
          <TabList aria-label={t('drawer')} className={styles.tabs}>
            {TABS.map(({ id, Icon }) => (
              <Tab key={id} value={id}>
                <Icon aria-hidden />
                {t(id)}
              </Tab>
            ))}
          </TabList>
          <LastCommand />
          <Button
            variant="quiet"
            icon={drawerOpen ? ChevronDown : ChevronUp}
            aria-label={t(drawerOpen ? 'close' : 'open')}
            onClick={() => useLayout.setState({ drawerOpen: !drawerOpen })}
          />
        </div>
        <TabPanel value="terminal" forceMount hidden={shown !== 'terminal'} tabIndex={-1} className={styles.panel}>
          {terminalUsed && <Terminal />}
        </TabPanel>
        <TabPanel value="events" tabIndex={-1} className={styles.panel}>
          <Events />
        </TabPanel>
        <TabPanel value="history" tabIndex={-1} className={styles.panel}>
          <History />
        </TabPanel>
      </section>
    </Tabs>
  );
}

/** The latest command before the playhead, so that a button's kubectl is seen even with the drawer closed. */
function LastCommand(): ReactNode {
  const step = usePlayerState(({ overview, frame }) =>
    overview?.steps.findLast(({ command, startMs = Infinity }) => command && startMs <= (frame?.atMs ?? 0)),
  );
  return (
    <code className={styles.command} data-failed={step?.error !== undefined} title={step?.error ?? step?.command}>
      {step?.command}
    </code>
  );
}
