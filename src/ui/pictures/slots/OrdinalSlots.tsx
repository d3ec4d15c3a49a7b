import { Fragment, type ReactNode } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { stageMessages } from '../../../locales/en/stage';
import { useMessages } from '../../../locales/useMessages';
import type { PodView, WorkloadStatus } from '../../../scenario/frame';
import shared from '../pictures.module.css';
import { RevisionKeys } from '../RevisionKeys';
import { MOST_SLOTS, Slot } from './Slot';
import { SlotDots } from './SlotDots';
import styles from './Slots.module.css';

interface OrdinalSlotsProps {
  pods: readonly PodView[];
  workload: WorkloadStatus;
  start: number;
  partition: number;
}

export function OrdinalSlots({ pods, workload, start, partition }: OrdinalSlotsProps): ReactNode {
  const t = useMessages(pictureMessages);
  const stage = useMessages(stageMessages);
  const { name, desired, refused, strategy } = workload;
  const slots = Math.max(desired, ...pods.map(({ slot }) => slot + 1));
  const divideAt = Math.min(partition, slots);
  const divider = <span className={styles.partition}>{t('partition', { partition })}</span>;

  function slotOf(slot: number): ReactNode {
    const podName = `${name}-${start + slot}`;
    const own = pods.filter((pod) => pod.slot === slot);
    const isRefused = refused > 0 && own.length === 0;
    return (
      <Fragment key={slot}>
        <Slot
          name={podName}
          shortName={t('ordinal', { ordinal: start + slot })}
          pods={own}
          tag={slot < partition ? t('held') : own[0]?.node}
          tone={isRefused ? 'bad' : undefined}
          vacant={isRefused ? stage('refused') : t('noPod')}
        />
        {slot + 1 === divideAt && divider}
      </Fragment>
    );
  }

  return (
    <div className={shared.picture}>
      {slots > MOST_SLOTS ? (
        <SlotDots {...{ name, pods, slots, divideAt }} />
      ) : (
        <div className={styles.slots}>{Array.from({ length: slots }, (_, slot) => slotOf(slot))}</div>
      )}
      <RevisionKeys>
        {slots > MOST_SLOTS && <li>{t('ordinalDots')}</li>}
        {partition > 0 ? (
          <li>{t.rich('partitionHelp', { partition })}</li>
        ) : (
          strategy !== 'OnDelete' && <li>{t('ordinalOrder')}</li>
        )}
      </RevisionKeys>
    </div>
  );
}
