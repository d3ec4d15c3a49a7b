import type { ReactNode } from 'react';
import { pictureMessages } from '../../locales/en/pictures';
import { useMessages } from '../../locales/useMessages';
import type { AutoscalerView } from '../../scenario/frame';
import { useFramePart, usePlayerState } from '../../state/playerContext';
import { Meter } from './Meter';
import styles from './Surroundings.module.css';

/** The meter runs to this many times the target, so that both too little and too much can be seen. */
const TARGETS_SHOWN = 2;

/** The quotas, budgets and autoscaler of the workload, as they stand at the playhead. */
export function Surroundings(): ReactNode {
  const t = useMessages(pictureMessages);
  useFramePart('quotas');
  useFramePart('budgets');
  useFramePart('autoscaler');
  const quotas = usePlayerState((state) => state.frame?.quotas) ?? [];
  const budgets = usePlayerState((state) => state.frame?.budgets) ?? [];
  const autoscaler = usePlayerState((state) => state.frame?.autoscaler);
  return (
    <dl className={styles.surroundings}>
      {quotas.map(({ name, resources }) => (
        <div key={name}>
          <dt>{t.rich('quota', { name })}</dt>
          <dd className={styles.meters}>
            {resources.map(({ resource, used, hard, share }) => (
              <Meter
                key={resource}
                label={<code>{resource}</code>}
                text={t('quotaUse', { used, hard })}
                share={share}
              />
            ))}
          </dd>
        </div>
      ))}
      {budgets.map((budget) => (
        <div key={budget.name} data-spoiler>
          <dt>{t.rich('budget', { name: budget.name })}</dt>
          <dd data-blocking={budget.allowed === 0}>{t.rich('budgetNow', { ...budget })}</dd>
        </div>
      ))}
      {autoscaler && <Autoscaler {...autoscaler} />}
    </dl>
  );
}

function Autoscaler({ name, utilization, target, min, max }: AutoscalerView): ReactNode {
  const t = useMessages(pictureMessages);
  return (
    <div>
      <dt>{t.rich('autoscaler', { name })}</dt>
      <dd className={styles.meters}>
        {utilization !== undefined && target !== undefined && (
          <Meter
            label={t('cpu')}
            text={t('autoscalerCpu', { utilization, target })}
            share={utilization / (TARGETS_SHOWN * target)}
            mark={1 / TARGETS_SHOWN}
          />
        )}
        <span>{t('autoscalerRange', { min, max })}</span>
      </dd>
    </div>
  );
}
