import { CircleCheck, Lightbulb, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task } from '../../lessons/lesson';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import type { LessonSession, SessionState } from '../../state/lessonSession';
import { usePlayerState } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { lazyPart } from '../widgets/lazyPart';
import { Dodges, GoalList } from './GoalList';
import styles from './Lesson.module.css';
import { Markdown } from './Markdown';
import { takeLostFocus } from './takeLostFocus';

const Controls = lazyPart(async () => (await import('../controls/Controls')).Controls);
const SolutionSteps = lazyPart(async () => (await import('./SolutionSteps')).SolutionSteps);

interface TaskPanelProps {
  task: Task;
  session: LessonSession;
  state: SessionState;
  /** Where to go once the goals are met. */
  onward?: ReactNode;
  tools?: ReactNode;
}

export function TaskPanel({ task, session, state, onward, tools }: TaskPanelProps): ReactNode {
  const t = useMessages(lessonMessages);
  const cannotRun = usePlayerState(({ problems }) => problems.length > 0);
  const { grade } = state;
  return (
    <>
      <div ref={takeLostFocus} tabIndex={-1} className={styles.lead}>
        <Markdown>{task.text}</Markdown>
      </div>
      {task.controls.length > 0 && <Controls only={task.controls} />}
      {tools}
      <div className={styles.card}>
        <h3 className={styles.label}>{t('goals')}</h3>
        <GoalList label={t('goals')} goals={task.goals} grade={grade} />
        {cannotRun && <p className={styles.note}>{t('cannotRun')}</p>}
      </div>
      <Dodges dodges={grade?.dodges ?? []}>
        <Button size="small" icon={RotateCcw} onClick={() => void session.reset()}>
          {t('reset')}
        </Button>
      </Dodges>
      <div role="status" className={styles.status}>
        {grade?.passed && (
          <div className={styles.callout} data-tone="good">
            <p className={styles.verdict}>
              <CircleCheck aria-hidden />
              {t('passed')}
            </p>
            {!state.solutionShown && <Markdown>{task.solution?.text ?? ''}</Markdown>}
            {onward}
          </div>
        )}
      </div>
      <Help task={task} session={session} state={state} />
      {task.from === 'start' && !grade?.passed && <p className={styles.note}>{t.rich('fromStart')}</p>}
    </>
  );
}

/** Hints one at a time, and the solution last. */
function Help({ task: { hints, solution }, session, state }: TaskPanelProps): ReactNode {
  const t = useMessages(lessonMessages);
  const { hintsShown, solutionShown, grade } = state;
  const hasHint = hintsShown < hints.length;
  return (
    <>
      <div aria-live="polite" className={styles.hints}>
        {hints.slice(0, hintsShown).map((hint, index) => (
          <div key={index} className={styles.hint}>
            <h3 className={styles.label}>{t('hint', { number: index + 1 })}</h3>
            <Markdown>{hint}</Markdown>
          </div>
        ))}
      </div>
      {solution && solutionShown && (
        <div ref={takeLostFocus} tabIndex={-1} className={styles.hint}>
          <h3 className={styles.label}>{t('solution')}</h3>
          <Markdown>{solution.text}</Markdown>
          <SolutionSteps solution={solution} scenario={session.lesson.scenario} />
          {state.survey?.solved?.passes && (
            <Button onClick={() => void session.applySolution()}>{t('applySolution')}</Button>
          )}
        </div>
      )}
      {!grade?.passed && (hasHint || (solution && !solutionShown)) && (
        <Button
          icon={Lightbulb}
          className={styles.helpButton}
          onClick={() => (hasHint ? session.showHint() : session.showSolution())}
        >
          {hasHint ? t('showHint', { shown: hintsShown }) : t('showSolution')}
        </Button>
      )}
    </>
  );
}
