import type { ReactNode } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import { sum } from '../../../scenario/sum';
import type { Frame, WorkloadView } from '../../../scenario/frame';
import { revisionColour } from '../../revisionColour';
import podStyles from '../../stage/Pods.module.css';
import shared from '../pictures.module.css';
import styles from './Workloads.module.css';

export function shareOf({ traffic }: WorkloadView): number {
  return sum(traffic?.shares.map(({ share }) => share) ?? []);
}

function formatLabels(labels: Record<string, string>): string {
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
  const { failedShare } = service;
  const parts = [
    ...backends.flatMap(({ traffic }) => traffic?.shares ?? []),
    { colour: undefined, share: failedShare },
  ];
  const words = [
    ...backends.map((workload) => ({ name: workload.name, share: shareOf(workload) })),
    { name: t('failedShare'), share: failedShare },
  ]
    .filter(({ share }) => share > 0)
    .map((part) => t('shareOf', part));
  return (
    <div className={styles.traffic}>
      <p className={shared.note}>
        <strong>{t.rich('serviceHeadline', { name: service.name, selector: formatLabels(service.selector) })}</strong>{' '}
        {t('serviceHelp')}
      </p>
      <div role="img" aria-label={t('shares', { shares: words.join(', ') })} className={styles.shares}>
        {parts.map(({ share, colour }, index) => (
          <span
            key={index}
            className={podStyles.swatch}
            data-group={colour === undefined ? 'failing' : 'available'}
            style={{ flexGrow: share, '--colour': revisionColour(colour) }}
          />
        ))}
      </div>
    </div>
  );
}
