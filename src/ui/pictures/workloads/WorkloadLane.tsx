import type { ReactNode } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import type { WorkloadView } from '../../../scenario/frame';
import { usePlayer, usePlayerState } from '../../../state/playerContext';
import { revisionColour } from '../../revisionColour';
import { shortImage } from '../../stage/kinds';
import { countAll } from '../../stage/podCounts';
import { lazyPart } from '../../widgets/lazyPart';
import { inARow, mergeLanes } from '../mergeLanes';
import type { PictureProps } from '../Picture';
import shared from '../pictures.module.css';
import { PodBox } from '../PodBox';
import { shareOf } from './TrafficShare';
import styles from './Workloads.module.css';

const StepButton = lazyPart(async () => (await import('../../toolbar/StepButton')).StepButton);

/** One of the workloads behind a Service: its Pods, and its share of the requests. */
export function WorkloadLane({
  workload,
  slots,
  canAct,
}: PictureProps & { workload: WorkloadView; slots: number }): ReactNode {
  const t = useMessages(pictureMessages);
  const player = usePlayer();
  const { id, name, lanes, traffic, refused } = workload;
  const focused = usePlayerState(({ overview }) => overview?.focus?.id === id);
  const service = usePlayerState(({ frame }) => frame?.service?.name);
  const selector = usePlayerState(
    ({ overview }) => overview?.focus?.traffic?.backends.find((each) => each.workload === id)?.selector,
  );
  const hasAll = usePlayerState(({ frame }) =>
    frame?.workloads?.every((each) => Boolean(each.traffic?.selected) === (each.id === id)),
  );
  const inUse = lanes.filter(({ counts }) => countAll(counts) > 0);
  const { counts, pods } = mergeLanes(inUse);
  const { colour, image = '' } = lanes.find(({ current }) => current) ?? lanes[0] ?? {};
  const share = shareOf(workload);
  return (
    <div role="group" aria-label={name} className={styles.lane} style={{ '--colour': revisionColour(colour) }}>
      <button type="button" className={styles.label} aria-pressed={focused} onClick={() => void player.setFocus(id)}>
        <code className={shared.name}>{name}</code>
        <code>{shortImage(image)}</code>
        <span className={shared.note}>
          {t('available', { available: workload.available, desired: workload.desired })}
        </span>
      </button>
      <PodBox {...{ name, colour, counts, slots, refused }} pods={pods && inUse.length > 1 ? inARow(pods) : pods} />
      <div className={styles.share}>
        <span className={shared.note}>
          {traffic?.selected || share > 0 ? t.rich('ofRequests', { share }) : t('notSelected')}
        </span>
        {canAct && service && selector && !hasAll && (
          <StepButton
            size="small"
            aria-label={t('sendTrafficTo', { name })}
            action={{ type: 'setSelector', service, selector }}
          >
            {t('sendTraffic')}
          </StepButton>
        )}
      </div>
    </div>
  );
}
