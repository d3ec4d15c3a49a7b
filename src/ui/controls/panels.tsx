import type { ReactNode } from 'react';
import { controlsMessages } from '../../locales/en/controls';
import { useMessages } from '../../locales/useMessages';
import {
  type ControlValues,
  isManifestSetting,
  isSettingId,
  SETTINGS,
  type Setting,
  type SettingId,
} from '../../scenario/edit/settings';
import { usePlayerState } from '../../state/playerContext';
import styles from './Controls.module.css';
import { More } from './More';
import { NoManifest } from './NoManifest';
import { Settings } from './Settings';

export interface PanelProps {
  controls: ControlValues;
}

const IDS = Object.keys(SETTINGS).filter(isSettingId);

/** What a first-time visitor sees, of those that the workload has. The rest of the manifest's are under "more". */
const UP_FRONT: readonly SettingId[] = [
  ...(['strategy', 'replicas', 'maxSurge', 'maxUnavailable', 'partition', 'minReadySeconds'] as const),
  ...(['schedule', 'concurrencyPolicy', 'completions', 'parallelism', 'backoffLimit', 'restartPolicy'] as const),
];

const inGroup = (group: Setting['group']): SettingId[] => IDS.filter((id) => SETTINGS[id].group === group);

export function StrategyPanel({ controls }: PanelProps): ReactNode {
  const t = useMessages(controlsMessages);
  const started = usePlayerState((state) => state.stories > 0);
  if (!IDS.some((id) => controls[id] && isManifestSetting(id))) return started && <NoManifest />;

  const upFront: readonly SettingId[] = controls.strategy ? [...UP_FRONT, 'preStopSeconds'] : UP_FRONT;
  const rest = (group: Setting['group']): SettingId[] => inGroup(group).filter((id) => !upFront.includes(id));
  const others = (
    <>
      <Settings ids={[...rest('strategy'), ...rest('job')]} controls={controls} />
      <Settings ids={rest('pod')} controls={controls} title={t('podSection')} />
    </>
  );
  return (
    <>
      <Settings ids={upFront} controls={controls} />
      {upFront.some((id) => controls[id]) ? <More label={t('more')}>{others}</More> : others}
    </>
  );
}

/** Which of the objects that govern a workload from outside it has. */
export function policiesOf(controls: ControlValues): ('autoscaler' | 'budget' | 'quota')[] {
  return (['autoscaler', 'budget', 'quota'] as const).filter((group) => inGroup(group).some((id) => controls[id]));
}

export function PoliciesPanel({ controls }: PanelProps): ReactNode {
  const t = useMessages(controlsMessages);
  const groups = policiesOf(controls);
  return groups.map((group) => (
    <Settings
      key={group}
      ids={inGroup(group)}
      controls={controls}
      title={groups.length > 1 ? t(`${group}Section`) : undefined}
    />
  ));
}

export function TrafficPanel({ controls }: PanelProps): ReactNode {
  const t = useMessages(controlsMessages);
  const unserved = usePlayerState(({ overview }) => overview?.focus !== undefined && !overview.focus.traffic);
  return (
    <>
      <Settings ids={[...inGroup('traffic'), 'capacity', 'cpuMsPerRequest']} controls={controls} />
      <p className={styles.note}>{t(unserved ? 'noService' : 'trafficNote')}</p>
    </>
  );
}

export function NodesPanel({ controls }: PanelProps): ReactNode {
  const t = useMessages(controlsMessages);
  const grown = usePlayerState(({ overview }) => overview?.supplied.find((supplied) => supplied.code === 'nodes'));
  return (
    <>
      <Settings ids={['nodes', 'nodeCpu', 'nodeMemory', 'fitNodes']} controls={controls} />
      {grown && <p className={styles.note}>{t('nodesGrown', grown)}</p>}
      <Settings ids={['timing']} controls={controls} title={t('timingSection')} />
      <More label={t('more')}>
        <Settings ids={['zones', 'seed']} controls={controls} />
      </More>
    </>
  );
}
