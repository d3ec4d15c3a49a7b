import { FileCode } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { commonMessages } from '../../locales/en/common';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import type { Problem } from '../../scenario/problems';
import { Shortcuts } from '../actions/Shortcuts';
import { useLayout } from '../page/layout';
import { Bench } from '../present/Bench';
import { PresentBar } from '../present/PresentBar';
import { usePresenter } from '../present/presenter';
import { FutureSwitch } from '../timeline/FutureSwitch';
import { Toolbar } from '../toolbar/Toolbar';
import { Button } from '../widgets/Button';
import styles from './Lesson.module.css';
import { LessonPanel, type LessonPanelProps } from './LessonPanel';
import { useSession } from './useSession';
import { describeRefusal } from './wording';

/** Plays one lesson on the player that it is mounted under: in the Lessons view, or in an embed. */
export function LessonRunner(props: Omit<LessonPanelProps, 'state'>): ReactNode {
  const t = useMessages(lessonMessages);
  const { lesson, session, navigation } = props;
  const state = useSession(session);
  const { on: presenting, parts } = usePresenter();
  const open = lesson.task?.open;
  const [editor, setEditor] = useState(open === 'editor');
  const showEditor = useCallback(() => setEditor(true), []);
  const fixing = state.stage === 'fix';
  useEffect(() => {
    if (!fixing) return undefined;
    const { drawerOpen, drawerTab } = useLayout.getState();
    useLayout.setState({ drawerOpen: open === 'terminal', drawerTab: 'terminal' });
    return () => useLayout.setState({ drawerOpen, drawerTab });
  }, [fixing, open]);

  if (state.stage === 'loading') return <NotStarted problems={state.problems}>{navigation}</NotStarted>;
  const frozen = state.stage === 'predict';
  const toolbar = (
    <div className={styles.toolbar}>
      <Toolbar only={fixing ? (lesson.task?.buttons ?? []) : []} />
      {fixing && (
        <Button icon={FileCode} aria-pressed={editor} onClick={() => setEditor(!editor)}>
          {t('editor')}
        </Button>
      )}
    </div>
  );
  return (
    <>
      <PresentBar title={lesson.title} parts={['why', 'charts']} steps={!frozen} />
      <Bench
        side={<LessonPanel {...props} state={state} />}
        sideLabel={t('lesson')}
        toolbar={(fixing || (state.survey?.workloads.length ?? 0) > 1) && toolbar}
        timelineTools={presenting && fixing && <FutureSwitch />}
        why={!presenting || parts.why}
        charts={!presenting || parts.charts}
        drawer={fixing}
        frozen={frozen}
        editor={fixing && editor}
        onEditorWanted={showEditor}
      />
      {!frozen && <Shortcuts />}
    </>
  );
}

/** It is on its way or, with `problems`, was refused. */
export function NotStarted({ problems, children }: { problems?: Problem[]; children?: ReactNode }): ReactNode {
  const t = useMessages(lessonMessages);
  const common = useMessages(commonMessages);
  return (
    <>
      <PresentBar />
      <main className={styles.notStarted}>
        {problems ? (
          <>
            <p role="alert">
              <strong>{t('cannotOpen')}</strong> {describeRefusal(problems)}
            </p>
            {children}
          </>
        ) : (
          <p className={styles.note}>{common('loading')}</p>
        )}
      </main>
    </>
  );
}
