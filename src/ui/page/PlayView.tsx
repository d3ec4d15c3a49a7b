import type { ReactNode } from 'react';
import { pageMessages } from '../../locales/en/page';
import { useMessages } from '../../locales/useMessages';
import { lazyPart } from '../widgets/lazyPart';
import { Resizer } from '../widgets/Resizer';
import { EDITOR_ID, useLayout } from './layout';
import styles from './PlayView.module.css';
import { RunPane } from './RunPane';
import { useStarted } from './useStarted';

const Toolbar = lazyPart(async () => (await import('./panels')).Toolbar);
const FutureSwitch = lazyPart(async () => (await import('./panels')).FutureSwitch);
const PinButton = lazyPart(async () => (await import('./panels')).PinButton);
const Shortcuts = lazyPart(async () => (await import('./panels')).Shortcuts);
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
      <RunPane
        canAct
        toolbar={<Toolbar />}
        timelineTools={
          <>
            <PinButton />
            <FutureSwitch />
          </>
        }
      />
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
