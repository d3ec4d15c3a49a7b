import { type ReactNode, useState } from 'react';
import { controlsMessages } from '../../locales/en/controls';
import { useMessages } from '../../locales/useMessages';
import type { SettingId } from '../../scenario/edit/settings';
import { usePlayerState } from '../../state/playerContext';
import { Select } from '../widgets/fields';
import { AppRules } from './AppRules';
import { controlsFor } from './appControls';
import styles from './Controls.module.css';
import { More } from './More';
import type { PanelProps } from './panels';
import { Settings } from './Settings';

const FAULTS: readonly SettingId[] = ['missing', 'neverReady', 'crashAfterSeconds', 'errorPercent'];

/** How the images of the focused workload behave: all of them together, or one that is picked. */
export function AppPanel({ controls }: PanelProps): ReactNode {
  const t = useMessages(controlsMessages);
  const apps = usePlayerState(({ overview }) => overview?.focus?.apps) ?? [];
  const ruleCount = usePlayerState(({ scenario }) => scenario.apps.length);
  const [picked, pick] = useState('');
  const app = apps.find(({ image }) => image === picked);
  const shared = { controls: app ? controlsFor(app.behaviour, controls) : controls, image: app?.image };
  const isJob = controls.backoffLimit !== undefined;
  const drains = shared.controls.onSigterm?.value === 'drain';
  return (
    <>
      {apps.length > 1 && (
        <label className={styles.picker}>
          {t('appliesTo')}
          <Select value={app?.image ?? ''} onChange={(event) => pick(event.target.value)}>
            <option value="">{t('allImages')}</option>
            {apps.map(({ image }) => (
              <option key={image}>{image}</option>
            ))}
          </Select>
        </label>
      )}
      <Settings
        ids={
          isJob
            ? ['workSeconds', 'crashesOnFirstStarts']
            : ['bootSeconds', 'onSigterm', ...(drains ? (['drainSeconds'] as const) : [])]
        }
        {...shared}
      />
      <Settings ids={FAULTS} title={t(app || apps.length < 2 ? 'faultSection' : 'faultsOfNewest')} {...shared} />
      <More label={t('more')}>
        <Settings
          ids={isJob ? ['pullSeconds', 'onSigterm'] : ['pullSeconds', 'crashesOnFirstStarts', 'workSeconds']}
          {...shared}
        />
      </More>
      <More label={t('rules', { count: ruleCount })}>
        <AppRules controls={controls} />
      </More>
    </>
  );
}
