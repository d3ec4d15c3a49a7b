import type { ReactNode } from 'react';
import { pageMessages } from '../../locales/en/page';
import { useMessages } from '../../locales/useMessages';
import { Stage } from '../stage/Stage';
import { Why } from '../why/Why';
import { Boundary, lazyPart } from '../widgets/lazyPart';
import { Resizer } from '../widgets/Resizer';
import { EDITOR_ID, useLayout } from './layout';
import styles from './PlayView.module.css';
import { useStarted } from './useStarted';

const Toolbar = lazyPart(async () => (await import('./panels')).Toolbar);
const Notices = lazyPart(async () => (await import('./panels')).Notices);
const Timeline = lazyPart(async () => (await import('./panels')).Timeline);
const FutureSwitch = lazyPart(async () => (await import('./panels')).FutureSwitch);
const Inspector = lazyPart(async () => (await import('./panels')).Inspector);
const Shortcuts = lazyPart(async () => (await import('./panels')).Shortcuts);
const Drawer = lazyPart(async () => (await import('./panels')).Drawer);
const Charts = lazyPart(async () => (await import('../charts/Charts')).Charts);
const Controls = lazyPart(async () => (await import('../controls/Controls')).Controls);
const EditorPane = lazyPart(async () => (await import('../editor/EditorPane')).EditorPane);
const FileDrop = lazyPart(async () => (await import('../editor/FileDrop')).FileDrop);

/** Every part has its place from the start, so nothing shifts as the parts arrive. */
export function PlayView(): ReactNode {
  const t = useMessages(pageMessages);
  const started = useStarted();
  const sideRem = useLayout((layout) => layout.sideRem);
  return (
    <div className={styles.view} style={{ '--side': `${sideRem}rem` }}>
      <main className={styles.main}>
        <div className={styles.toolbar}>{started && <Toolbar />}</div>
        <div className={styles.run}>
          <div className={styles.pictures}>
            <Boundary>
              <Stage>
                <Why />
              </Stage>
            </Boundary>
            <div className={styles.charts}>{started && <Charts />}</div>
          </div>
          {started && <Notices />}
          {started && <Inspector />}
        </div>
        <div className={styles.timeline}>
          {started && (
            <Timeline>
              <FutureSwitch />
            </Timeline>
          )}
        </div>
        <div className={styles.drawer}>{started && <Drawer />}</div>
      </main>
      <aside aria-label={t('settings')} className={styles.side}>
        <div className={styles.controls}>{started && <Controls />}</div>
        <div id={EDITOR_ID} className={styles.editor}>
          {started && <EditorPane />}
          {started && <FileDrop />}
        </div>
        <Resizer
          label={t('resizeSide')}
          edge="right"
          rem={sideRem}
          min={19}
          max={48}
          onChange={(rem) => useLayout.setState({ sideRem: rem })}
        />
      </aside>
      {started && <Shortcuts />}
    </div>
  );
}
