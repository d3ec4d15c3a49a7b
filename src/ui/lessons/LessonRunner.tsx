import { SquareTerminal } from 'lucide-react';
import { type MouseEvent, type ReactNode, useCallback, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import { ShortcutKeys } from '../actions/Shortcuts';
import { toggleDrawer, useLayout } from '../page/layout';
import { Bench } from '../present/Bench';
import { PresentBar } from '../present/PresentBar';
import { usePresenter } from '../present/presenter';
import { FutureSwitch } from '../timeline/FutureSwitch';
import { Toolbar } from '../toolbar/Toolbar';
import { Button } from '../widgets/Button';
import { EditorToggle } from './EditorToggle';
import styles from './Lesson.module.css';
import { LessonPanel, type LessonPanelProps } from './LessonPanel';
import { Manifests } from './Manifests';
import { NotStarted } from './NotStarted';
import { useSession } from './useSession';

/** On a narrow screen the terminal is far below, at the end of what follows the lesson's words. */
function toggleTerminal({ currentTarget }: MouseEvent<HTMLElement>): void {
  flushSync(() => toggleDrawer('terminal'));
  if (useLayout.getState().drawerOpen)
    currentTarget.closest('aside')?.nextElementSibling?.scrollIntoView({ block: 'end' });
}

/** Plays one lesson on the player that it is mounted under: in the Lessons view, or in an embed. */
export function LessonRunner(props: Omit<LessonPanelProps, 'state' | 'tools'>): ReactNode {
  const t = useMessages(lessonMessages);
  const { lesson, session, navigation } = props;
  const state = useSession(session);
  const { on: presenting, parts } = usePresenter();
  const open = lesson.task?.open;
  const [editor, setEditor] = useState(open === 'editor');
  const showEditor = useCallback(() => setEditor(true), []);
  const terminal = useLayout(({ drawerOpen, drawerTab }) => drawerOpen && drawerTab === 'terminal');
  const fixing = state.stage === 'fix';
  useEffect(() => {
    if (!fixing) return undefined;
    const { drawerOpen, drawerTab } = useLayout.getState();
    useLayout.setState({ drawerOpen: open === 'terminal', drawerTab: 'terminal' });
    return () => useLayout.setState({ drawerOpen, drawerTab });
  }, [fixing, open]);

  if (state.stage === 'loading') return <NotStarted problems={state.problems}>{navigation}</NotStarted>;
  const predicting = state.stage === 'predict';
  const buttons = fixing ? (lesson.task?.buttons ?? []) : [];
  const tools = (
    <div className={styles.tools}>
      <EditorToggle on={editor} onChange={setEditor} />
      <Button size="small" icon={SquareTerminal} aria-pressed={terminal} onClick={toggleTerminal}>
        {t('terminal')}
      </Button>
    </div>
  );
  return (
    <>
      <PresentBar parts={['why', 'charts']} steps={!predicting} />
      <Bench
        side={<LessonPanel {...props} state={state} tools={tools} />}
        sideLabel={t('lesson')}
        toolbar={(buttons.length > 0 || (state.survey?.workloads.length ?? 0) > 1) && <Toolbar only={buttons} />}
        timelineTools={presenting && fixing && <FutureSwitch />}
        why={!presenting || parts.why}
        charts={!presenting || parts.charts}
        drawer={fixing}
        cover={predicting && <Manifests text={lesson.scenario.initial.text} />}
        editor={fixing && editor}
        onEditorWanted={showEditor}
      />
      {!predicting && <ShortcutKeys />}
    </>
  );
}
