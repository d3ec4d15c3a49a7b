import { Boxes } from 'lucide-react';
import type { ReactNode } from 'react';
import { stageMessages } from '../../locales/en/stage';
import { useMessages } from '../../locales/useMessages';
import { usePlayerState } from '../../state/playerContext';
import { focusedWorkload } from '../focusedWorkload';
import { Picture, type PictureProps } from '../pictures/Picture';
import { Gauge } from './Gauge';
import { resourceName } from './kinds';
import styles from './Stage.module.css';
import { Status } from './Status';

interface StageProps extends PictureProps {
  /** Another way to draw the Pods. */
  picture?: ReactNode;
  /** Goes under the picture while there is a workload: the Why line, for one. */
  children?: ReactNode;
}

/** The cluster at the playhead. This is the first frame, so it imports no menus, charts or panels. */
export function Stage({ canAct, picture = <Picture canAct={canAct} />, children }: StageProps): ReactNode {
  const t = useMessages(stageMessages);
  const workload = usePlayerState((state) => state.frame?.workload);
  const bounds = usePlayerState((state) => state.frame?.bounds);
  const hasStrays = usePlayerState(({ frame }) =>
    Boolean(frame?.ownerless.length || frame?.lanes.some((lane) => lane.pods?.length)),
  );
  return (
    <section aria-label={t('stage')} className={styles.stage} data-state={workload?.state}>
      {workload && (
        <div className={styles.head}>
          <Status workload={workload} />
          {bounds && <Gauge bounds={bounds} workload={workload} />}
        </div>
      )}
      {workload || hasStrays ? picture : <NoWorkload />}
      {workload && children}
    </section>
  );
}

function NoWorkload(): ReactNode {
  const t = useMessages(stageMessages);
  const started = usePlayerState((state) => Boolean(state.frame ?? state.failure ?? state.problems.length));
  const hasRun = usePlayerState((state) => state.frame !== undefined);
  const absent = usePlayerState(({ overview, hideFuture }) => (hideFuture ? undefined : focusedWorkload(overview)));
  if (!started) return <p className={styles.empty}>{t('starting')}</p>;
  const situation = hasRun ? (absent ? 'absent' : 'empty') : 'noRun';
  return (
    <div className={styles.empty}>
      <Boxes aria-hidden />
      <h2>{t.rich(`${situation}Title`, { name: absent && resourceName(absent) })}</h2>
      <p>{t.rich(`${situation}Help`)}</p>
    </div>
  );
}
