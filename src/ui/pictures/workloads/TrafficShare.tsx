import type { ReactNode } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import type { Frame, WorkloadView } from '../../../scenario/view';
import { revisionColour } from '../../revisionColour';
import podStyles from '../../stage/Pods.module.css';
import shared from '../pictures.module.css';
import styles from './Workloads.module.css';

export function colourOf({ lanes }: WorkloadView): number | undefined {
  return (lanes.find(({ current }) => current) ?? lanes[0])?.colour;
}

export function formatLabels(labels: Record<string, string>): string {
  return Object.entries(labels)
    .map((pair) => pair.join('='))
    .join(',');
}

/** One bar for all of a Service's requests, divided by who answers them. */
export function TrafficShare({
  service,
  backends,
}: {
  service: NonNullable<Frame['service']>;
  backends: readonly WorkloadView[];
}): ReactNode {
  const t = useMessages(pictureMessages);
  const parts = [
    ...backends.map((workload) => ({
      key: workload.id,
      name: workload.name,
      share: workload.traffic?.share ?? 0,
      colour: colourOf(workload),
      group: 'available',
    })),
    { key: '', name: t('failedShare'), share: service.failedShare, colour: undefined, group: 'failing' },
  ];
  const words = parts.filter(({ share }) => share > 0).map(({ name, share }) => t('shareOf', { name, share }));
  return (
    <div className={styles.traffic}>
      <p className={shared.note}>
        <strong>{t.rich('serviceHeadline', { name: service.name, selector: formatLabels(service.selector) })}</strong>{' '}
        {t('serviceHelp')}
      </p>
      <div role="img" aria-label={t('shares', { shares: words.join(', ') })} className={styles.shares}>
        {parts.map(({ key, share, colour, group }) => (
          <span
            key={key}
            className={podStyles.swatch}
            data-group={group}
            style={{ flexGrow: share, '--colour': revisionColour(colour) }}
          />
        ))}
      </div>
    </div>
  );
}
