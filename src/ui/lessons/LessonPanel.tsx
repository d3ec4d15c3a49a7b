import { ArrowRight } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Lesson } from '../../lessons/lesson';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import type { LessonSession, SessionState } from '../../state/lessonSession';
import { Button } from '../widgets/Button';
import styles from './Lesson.module.css';
import { Markdown } from './Markdown';
import { Ask, Explanation, Watching } from './Prediction';
import { TaskPanel } from './TaskPanel';
import { takeLostFocus } from './takeLostFocus';

export interface LessonPanelProps {
  /** The session's lesson, in the present language. */
  lesson: Lesson;
  session: LessonSession;
  state: SessionState;
  /** Goes above the title. */
  navigation?: ReactNode;
  /** Where to go when it is done. */
  onward?: ReactNode;
  /** Buttons that open the other ways to do the task. */
  tools?: ReactNode;
}

/** The words of a lesson, for the stage that it is at. */
export function LessonPanel({ lesson, session, state, navigation, onward, tools }: LessonPanelProps): ReactNode {
  const t = useMessages(lessonMessages);
  const { title, text, question, task } = lesson;
  const { stage } = state;
  const head = useRef<HTMLDivElement>(null);
  const hasWatched = useRef(false);
  // On a narrow screen the picture is below the words: go down to watch, and come back for the answer.
  useEffect(() => {
    const panel = head.current?.parentElement;
    if (stage === 'watch') panel?.nextElementSibling?.scrollIntoView({ block: 'nearest' });
    else if (hasWatched.current && document.hasFocus()) head.current?.scrollIntoView({ block: 'nearest' });
    hasWatched.current = stage === 'watch';
  }, [stage]);
  return (
    <>
      <div ref={head} className={styles.head}>
        {navigation}
        <h2 ref={takeLostFocus} tabIndex={-1}>
          {title || t('untitled')}
        </h2>
        {question && <Stages current={stage === 'explain' ? 'watch' : stage} hasTask={task !== undefined} />}
      </div>
      <div key={stage === 'watch' ? 'predict' : stage} className={styles.body}>
        {(stage === 'predict' || stage === 'watch' || !question) && <Markdown>{text}</Markdown>}
        {question && stage === 'predict' && <Ask question={question} onCommit={(choice) => session.commit(choice)} />}
        {question && stage === 'watch' && (
          <Watching question={question} state={state} onSkip={() => session.skipToResult()} />
        )}
        {question && stage === 'explain' && (
          <>
            <div ref={takeLostFocus} tabIndex={-1} className={styles.stack}>
              <Explanation question={question} state={state} />
            </div>
            {task && (
              <Button variant="primary" iconAfter={ArrowRight} onClick={() => void session.beginTask()}>
                {t('toTask')}
              </Button>
            )}
          </>
        )}
        {task && stage === 'fix' && (
          <TaskPanel task={task} session={session} state={state} onward={onward} tools={tools} />
        )}
        {!task && (stage === 'explain' || stage === 'fix') && onward}
        {question && stage === 'fix' && (
          <details className={styles.more}>
            <summary>{t('recap')}</summary>
            <div className={styles.stack}>
              <Markdown>{text}</Markdown>
              <Explanation question={question} state={state} />
            </div>
          </details>
        )}
      </div>
    </>
  );
}

function Stages({ current, hasTask }: { current: string; hasTask: boolean }): ReactNode {
  const t = useMessages(lessonMessages);
  const stages = (['predict', 'watch', 'fix'] as const).slice(0, hasTask ? 3 : 2);
  return (
    <ol aria-label={t('stages')} className={styles.stages}>
      {stages.map((stage) => (
        <li key={stage} aria-current={stage === current ? 'step' : undefined}>
          {t(`stage.${stage}`)}
        </li>
      ))}
    </ol>
  );
}
