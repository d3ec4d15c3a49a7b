import type { ReactNode } from 'react';
import { controlsMessages } from '../../locales/en/controls';
import { useMessages } from '../../locales/useMessages';
import type { SettingId } from '../../scenario/edit/settings';
import { Tab, TabList, TabPanel, Tabs } from '../widgets/Tabs';
import { AppPanel } from './AppPanel';
import styles from './Controls.module.css';
import { NodesPanel, StrategyPanel, TrafficPanel } from './panels';
import { Settings } from './Settings';
import { useControls } from './useControls';

const PANELS = [
  ['strategyTab', StrategyPanel],
  ['appTab', AppPanel],
  ['trafficTab', TrafficPanel],
  ['nodesTab', NodesPanel],
] as const;

/** The what-if controls, in tabs. With `only`, just those settings, as an embed or a lesson wants them. */
export function Controls({ only }: { only?: readonly SettingId[] }): ReactNode {
  const t = useMessages(controlsMessages);
  const controls = useControls();
  if (only) return <Settings ids={only} controls={controls} />;
  return (
    <Tabs defaultValue="strategyTab" className={styles.controls}>
      <TabList aria-label={t('tabs')} className={styles.tabs}>
        {PANELS.map(([name]) => (
          <Tab key={name} value={name}>
            {t(name)}
          </Tab>
        ))}
      </TabList>
      {PANELS.map(([name, Panel]) => (
        <TabPanel key={name} value={name} className={styles.panel}>
          <Panel controls={controls} />
        </TabPanel>
      ))}
    </Tabs>
  );
}
