import type { ReactNode } from 'react';
import { Stage } from '../stage/Stage';
import { Why } from '../why/Why';
import { Boundary, lazyPart } from '../widgets/lazyPart';
import styles from './PlayView.module.css';
import { useStarted } from './useStarted';

const Notices = lazyPart(async () => (await import('./panels')).Notices);
const Timeline = lazyPart(async () => (await import('./panels')).Timeline);
const Inspector = lazyPart(async () => (await import('./panels')).Inspector);
const Drawer = lazyPart(async () => (await import('./panels')).Drawer);
const Charts = lazyPart(async () => (await import('../charts/Charts')).Charts);

export interface RunPaneProps {
  toolbar?: ReactNode;
  timelineTools?: ReactNode;
  /** The picture has buttons that add steps. */
  canAct?: boolean;
  why?: boolean;
  charts?: boolean;
  drawer?: boolean;
  /** Takes the place of the charts, the timeline, the floor and the ceiling, while a prediction is being made. */
  cover?: ReactNode;
}

/** The picture of a run, and what goes around it. The play view, lessons and the presenter each choose its parts. */
export function RunPane({
  toolbar,
  timelineTools,
  canAct,
  why = true,
  charts = true,
  drawer = true,
  cover,
}: RunPaneProps): ReactNode {
  const started = useStarted();
  return (
    <main className={styles.main} data-charts={charts} data-covered={Boolean(cover)}>
      {toolbar && <div className={styles.toolbar}>{started && toolbar}</div>}
      <div className={styles.run}>
        <div className={styles.picturesFrame}>
          <div className={styles.pictures}>
            <Boundary>
              <Stage canAct={canAct}>{why && <Why />}</Stage>
            </Boundary>
            {cover || (charts && <div className={styles.charts}>{started && <Charts />}</div>)}
          </div>
        </div>
        {started && <Notices />}
        {started && <Inspector />}
      </div>
      {!cover && <div className={styles.timeline}>{started && <Timeline>{timelineTools}</Timeline>}</div>}
      {drawer && <div className={styles.drawer}>{started && <Drawer />}</div>}
    </main>
  );
}
