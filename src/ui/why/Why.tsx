import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Wait } from '../../engine/decisions';
import { rollsOut } from '../../kube/workloadKinds';
import { whyMessages } from '../../locales/en/why';
import { formatClock } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import type { Why as WhyView } from '../../scenario/frame';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { shownState } from '../stage/kinds';
import { Button } from '../widgets/Button';
import { type Diagnosis, diagnose, isBudgetFull, moreReplicas, offerFor, type Remedies } from './diagnose';
import { useAnnouncer } from './useAnnouncer';
import styles from './Why.module.css';

const MOST_ACTIONS = 3;
/** What is said before the first decision, for the kinds in which no rollout is coming. */
const IDLE: Partial<Record<string, `idle.${'pod' | 'replicas' | 'cronJob'}`>> = {
  Pod: 'idle.pod',
  ReplicaSet: 'idle.replicas',
  ReplicationController: 'idle.replicas',
  CronJob: 'idle.cronJob',
};

/** What the controller just did and what it waits for, or, in a stall, the cause and what to try. */
export function Why(): ReactNode {
  const t = useMessages(whyMessages);
  const player = usePlayer();
  const why = usePlayerState((state) => state.frame?.why);
  const workload = usePlayerState((state) => state.frame?.workload);
  const revisions = usePlayerState((state) => state.frame?.lanes.length ?? 0);
  const bounds = usePlayerState((state) => state.frame?.bounds);
  const autoscalerWait = usePlayerState((state) => state.frame?.autoscaler?.wait);
  const { source, announcer } = useAnnouncer();
  if (!why || !workload) return null;

  const diagnosis = diagnose(why, workload);
  const canUndo = rollsOut(workload.kind) && revisions > 1;
  // Only a rolling Deployment can trade old Pods for room.
  const canMakeRoom = canUndo && workload.kind === 'Deployment' && bounds?.maxUnavailable === 0;
  const remedies = { canUndo, canMakeRoom };
  const budgetFull = isBudgetFull(why, workload);
  const offer = budgetFull ? moreReplicas(workload) : offerFor(why, diagnosis?.cause, remedies);
  const { trouble } = why;
  const wait = why.wait?.rule === 'complete' ? (autoscalerWait ?? why.wait) : why.wait;
  const bad = diagnosis !== undefined || workload.state === 'failed';
  return (
    <section
      aria-label={t('why')}
      className={styles.why}
      data-tone={bad ? 'bad' : budgetFull ? 'waiting' : shownState(workload)}
    >
      <div ref={source} className={styles.texts}>
        {diagnosis ? (
          <Stall {...diagnosis} remedies={remedies} deadlinePassed={workload.deadlineExceeded} />
        ) : (
          <Did {...why} kind={workload.kind} />
        )}
        {wait && !(diagnosis && wait.rule === 'podsRefused') && (
          <p>{budgetFull ? t.rich('budgetFull') : <WaitText wait={wait} />}</p>
        )}
      </div>
      {(offer ?? (bad && trouble)) && (
        <div className={styles.offers} data-no-export>
          {offer && (
            <Button variant="primary" size="small" onClick={() => void player.act(offer)}>
              {t(`offer.${offer.type}`)}
            </Button>
          )}
          {bad && trouble && (
            <Button size="small" icon={Search} onClick={() => player.selectPod(trouble.podId)}>
              {t('inspect')}
            </Button>
          )}
        </div>
      )}
      <div ref={announcer} aria-live="polite" className="visually-hidden" />
    </section>
  );
}

function WaitText({ wait }: { wait: Wait }): ReactNode {
  const t = useMessages(whyMessages);
  return t.rich(`wait.${wait.rule}`, {
    ...wait,
    rising: 'recommended' in wait && wait.recommended > wait.replicas,
    nextTime: 'nextMs' in wait && formatClock(wait.nextMs),
  });
}

function Did({ actions, actedAtMs = 0, kind }: WhyView & { kind: string }): ReactNode {
  const t = useMessages(whyMessages);
  if (actions.length === 0) return <p>{t.rich(IDLE[kind] ?? 'didNothing', { kind })}</p>;
  return (
    <p>
      <strong className={styles.time}>{t('didAt', { time: formatClock(actedAtMs) })}</strong>
      {actions.slice(-MOST_ACTIONS).map((action, index) => (
        <span key={index}> {t.rich(`did.${action.rule}`, { ...action })}</span>
      ))}
      {actions.length > MOST_ACTIONS && ` ${t('earlier', { count: actions.length - MOST_ACTIONS })}`}
    </p>
  );
}

function Stall({
  cause,
  values,
  message,
  remedies,
  deadlinePassed,
}: Diagnosis & { remedies: Remedies; deadlinePassed: boolean }): ReactNode {
  const t = useMessages(whyMessages);
  return (
    <div className={styles.stall}>
      <p>
        {t.rich(`cause.${cause}`, values)} {deadlinePassed && t('deadlinePassed')} {t(`try.${cause}`, { ...remedies })}
      </p>
      {message && <code title={message}>{message}</code>}
    </div>
  );
}
