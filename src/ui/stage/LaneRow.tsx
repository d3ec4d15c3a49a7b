import { memo, type ReactNode } from 'react';
import { runsJobs } from '../../kube/workloadKinds';
import { stageMessages } from '../../locales/en/stage';
import { useMessages } from '../../locales/useMessages';
import type { Lane, PodView } from '../../scenario/frame';
import { revisionColour } from '../revisionColour';
import { shortImage } from './kinds';
import { LanePods } from './LanePods';
import styles from './Lanes.module.css';
import { countStages } from './podCounts';
import type { PodGrid } from './podGrid';

interface Layout {
  grid: PodGrid;
  slots: number;
}

interface LaneRowProps extends Layout {
  lane: Lane;
  title: string;
  kind: string | undefined;
  refused: number;
}

export const LaneRow = memo(function LaneRow({ lane, title, kind, ...rest }: LaneRowProps): ReactNode {
  const t = useMessages(stageMessages);
  const { name, image, colour, counts, pods, wanted } = lane;
  return (
    <div role="group" aria-label={title} className={styles.lane} style={{ '--colour': revisionColour(colour) }}>
      <div className={styles.label}>
        <strong>{title}</strong>
        <code title={image}>{shortImage(image)}</code>
        <code title={name} className={styles.name}>
          {name}
        </code>
      </div>
      <div className={styles.pods}>
        <LanePods {...{ name, colour, counts, pods }} {...rest} />
      </div>
      <div className={styles.counts}>
        {wanted !== undefined && <span>{t.rich('lane.wanted', { wanted })}</span>}
        <span>
          {runsJobs(kind)
            ? t.rich('lane.succeeded', { succeeded: counts.succeeded ?? 0 })
            : t.rich('lane.available', { available: counts.available ?? 0 })}
        </span>
      </div>
    </div>
  );
});

export function OwnerlessLane({ pods, ...layout }: Layout & { pods: readonly PodView[] }): ReactNode {
  const t = useMessages(stageMessages);
  const name = t('lane.ownerless');
  const counts = countStages(pods);
  return (
    <div role="group" aria-label={name} className={styles.lane} style={{ '--colour': revisionColour(undefined) }}>
      <div className={styles.label}>
        <strong>{name}</strong>
        <span>{t('lane.ownerlessHelp')}</span>
      </div>
      <div className={styles.pods}>
        <LanePods {...{ name, counts, pods }} refused={0} {...layout} />
      </div>
    </div>
  );
}
