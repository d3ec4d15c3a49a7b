import { type ReactNode, useState } from 'react';
import { runsJobs } from '../../kube/workloadKinds';
import { controlsMessages } from '../../locales/en/controls';
import { useMessages } from '../../locales/useMessages';
import type { SettingId } from '../../scenario/edit/settings';
import { usePlayerState } from '../../state/playerContext';
import { focusedKind } from '../pictures/choice';
import { Tab, TabList, TabPanel, Tabs } from '../widgets/Tabs';
import { AppPanel } from './AppPanel';
import styles from './Controls.module.css';
import { NodesPanel, PoliciesPanel, policiesOf, StrategyPanel, TrafficPanel } from './panels';
import { Settings } from './Settings';
import { useControls } from './useControls';

const PANELS = [
  ['strategyTab', StrategyPanel],
  ['appTab', AppPanel],
  ['trafficTab', TrafficPanel],
  ['nodesTab', NodesPanel],
  ['policiesTab', PoliciesPanel],
] as const;

/** The what-if controls, in tabs. With `only`, just those settings, as an embed or a lesson wants them. */
export function Controls({ only }: { only?: readonly SettingId[] }): ReactNode {
  const t = useMessages(controlsMessages);
  const controls = useControls();
  const [chosen, choose] = useState<string>();
  const kind = usePlayerState(({ overview }) => overview && focusedKind(overview));
  const ships = usePlayerState(({ overview }) => (overview?.focus?.revisions.length ?? 0) > 1);
  if (only) return <Settings ids={only} controls={controls} />;

  const policies = policiesOf(controls);
  const panels = PANELS.filter(([name]) =>
    name === 'policiesTab' ? policies.length > 0 : name !== 'trafficTab' || !runsJobs(kind),
  );
  // A story with no rollout is about whatever governs the workload.
  const wanted = chosen ?? (ships ? 'strategyTab' : 'policiesTab');
  const open = panels.some(([name]) => name === wanted) ? wanted : 'strategyTab';
  return (
    <Tabs value={open} onValueChange={choose} className={styles.controls}>
      <TabList aria-label={t('tabs')} className={styles.tabs}>
        {panels.map(([name]) => (
          <Tab key={name} value={name}>
            {t(name, { only: policies.join(), kind })}
          </Tab>
        ))}
      </TabList>
      {panels.map(([name, Panel]) => (
        <TabPanel key={name} value={name} className={styles.panel}>
          <Panel controls={controls} />
        </TabPanel>
      ))}
    </Tabs>
  );
}
