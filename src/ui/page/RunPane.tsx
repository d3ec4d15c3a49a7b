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
  why?: boolean;
  charts?: boolean;
  drawer?: boolean;
  /** The playhead cannot be moved. */
  frozen?: boolean;
}

/** The picture of a run, and what goes around it. The play view, lessons and the presenter each choose its parts. */
export function RunPane({
  toolbar,
  timelineTools,
  why = true,
  charts = true,
  drawer = true,
  frozen,
}: RunPaneProps): ReactNode {
  const started = useStarted();
  return (
    <main className={styles.main} data-charts={charts}>
      {toolbar && <div className={styles.toolbar}>{started && toolbar}</div>}
      <div className={styles.run}>
        <div className={styles.pictures}>
          <Boundary>
            <Stage>{why && <Why />}</Stage>
          </Boundary>
          {charts && <div className={styles.charts}>{started && <Charts />}</div>}
        </div>
        {started && <Notices />}
        {started && <Inspector />}
      </div>
      <div className={styles.timeline} inert={frozen}>
        {started && <Timeline>{timelineTools}</Timeline>}
      </div>
      {drawer && <div className={styles.drawer}>{started && <Drawer />}</div>}
    </main>
  );
}
