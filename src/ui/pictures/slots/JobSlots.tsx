import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../kube/limits';
import { pictureMessages } from '../../../locales/en/pictures';
import { formatDuration } from '../../../locales/format';
import { useMessages } from '../../../locales/useMessages';
import type { Lane } from '../../../scenario/frame';
import { usePlayer, usePlayerState } from '../../../state/playerContext';
import { Button } from '../../widgets/Button';
import { classes } from '../../widgets/classes';
import { mergeLanes } from '../mergeLanes';
import shared from '../pictures.module.css';
import { Slot } from './Slot';
import styles from './Slots.module.css';

const MOST_JOBS = 6;
const LONGEST_MS = LIMITS.simulatedDays * 86_400_000;
/** By then the Job and its Pods exist. */
const AFTER_DUE_MS = 300;

/** The Jobs that a CronJob has at the playhead, newest first, after the run to come. */
export function JobSlots({ lanes }: { lanes: readonly Lane[] }): ReactNode {
  const t = useMessages(pictureMessages);
  return (
    <div className={shared.picture}>
      <div className={styles.slots}>
        <NextRun />
        {lanes.slice(0, MOST_JOBS).map((lane) => (
          <Slot
            key={lane.id}
            name={lane.name}
            shortName={t('job', { suffix: lane.name.slice(lane.name.lastIndexOf('-') + 1) })}
            pods={mergeLanes([lane]).pods ?? []}
            tag={lane.result && t(`job.${lane.result}`)}
            tone={lane.result === 'failed' ? 'bad' : undefined}
            vacant={t('noPod')}
          />
        ))}
      </div>
      <p className={shared.note}>
        {t('jobsHelp')} {lanes.length > MOST_JOBS && t('olderJobs', { count: lanes.length - MOST_JOBS })}
      </p>
    </div>
  );
}

function NextRun(): ReactNode {
  const t = useMessages(pictureMessages);
  const { playback } = usePlayer();
  const nextMs = usePlayerState(({ frame }) =>
    frame?.why.wait?.rule === 'awaitSchedule' ? frame.why.wait.nextMs : undefined,
  );
  const seconds = usePlayerState(({ frame }) => Math.max(0, Math.ceil(((nextMs ?? 0) - (frame?.atMs ?? 0)) / 1000)));
  const inReach = nextMs !== undefined && nextMs < LONGEST_MS;
  return (
    <div
      role="group"
      aria-label={t('nextRun')}
      className={classes(shared.card, styles.slot, styles.next)}
      data-tone="empty"
    >
      <span className={shared.name}>{t('nextRun')}</span>
      <strong className={styles.countdown}>
        {nextMs === undefined ? t('noNextRun') : t('nextRunIn', { duration: formatDuration(seconds * 1000) })}
      </strong>
      <Button
        size="small"
        icon={SkipForward}
        disabled={!inReach}
        onClick={() => inReach && playback.seek(nextMs + AFTER_DUE_MS)}
      >
        {t('jumpToNextRun')}
      </Button>
    </div>
  );
}
