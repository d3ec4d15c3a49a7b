import type { ReactNode } from 'react';
import { pageMessages } from '../../locales/en/page';
import { useMessages } from '../../locales/useMessages';
import { Shortcuts } from '../actions/Shortcuts';
import { useScenarioTitle } from '../header/useScenarioTitle';
import { FutureSwitch } from '../timeline/FutureSwitch';
import { Toolbar } from '../toolbar/Toolbar';
import { lazyPart } from '../widgets/lazyPart';
import { Bench } from './Bench';
import { PresentBar } from './PresentBar';
import { PRESENTED_PARTS, showPart, usePresenter } from './presenter';

const Controls = lazyPart(async () => (await import('../controls/Controls')).Controls);

const showEditor = (): void => showPart('editor', true);

/** The play view for a projector: the picture, and only the parts that were chosen. */
export function Presentation(): ReactNode {
  const t = useMessages(pageMessages);
  const parts = usePresenter((state) => state.parts);
  const title = useScenarioTitle();
  return (
    <>
      <PresentBar title={title} parts={PRESENTED_PARTS} steps />
      <Bench
        side={parts.controls && <Controls />}
        sideLabel={t('settings')}
        toolbar={parts.buttons && <Toolbar />}
        timelineTools={<FutureSwitch />}
        why={parts.why}
        charts={parts.charts}
        drawer={parts.terminal}
        editor={parts.editor}
        onEditorWanted={showEditor}
      />
      <Shortcuts />
    </>
  );
}
