import { CircleCheck, ClipboardList, Timer } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { DRILLS, drawDrill } from '../../lessons/drills/drills';
import type { Task } from '../../lessons/lesson';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import { type DrillResult, type DrillSitting, passedChecks } from '../../state/drillSitting';
import { Bench } from '../present/Bench';
import { PresentBar } from '../present/PresentBar';
import { Button } from '../widgets/Button';
import { lazyPart } from '../widgets/lazyPart';
import styles from './Drill.module.css';
import { anySeed } from './DrillCover';
import { Dodges, GoalList } from './GoalList';
import lessonStyles from './Lesson.module.css';
import { EditorToggle } from './EditorToggle';
import { NotStarted } from './NotStarted';
import { Markdown } from './Markdown';
import { takeLostFocus } from './takeLostFocus';
import { useSession } from './useSession';
import { formatTimer } from './wording';

const Terminal = lazyPart(async () => (await import('../terminal/Terminal')).Terminal);
const SolutionSteps = lazyPart(async () => (await import('./SolutionSteps')).SolutionSteps);

interface DrillRunnerProps {
  sitting: DrillSitting;
  navigation?: ReactNode;
  onward?: ReactNode;
  onRestart: (seed: number) => void;
}

/** A task, a clock, the terminal and the editor. Nothing is checked until it is handed in. */
export function DrillRunner({ sitting, navigation, onward, onRestart }: DrillRunnerProps): ReactNode {
  const t = useMessages(lessonMessages);
  const { stage, problems } = useSession(sitting.session);
  const result = useStore(sitting.store, (state) => state.result);
  const { title, task } = drawDrill(sitting.id, sitting.seed);
  const [editor, setEditor] = useState(false);
  const showEditor = useCallback(() => setEditor(true), []);
  if (stage === 'loading' || !task) return <NotStarted problems={problems}>{navigation}</NotStarted>;
  const side = (
    <>
      <div className={lessonStyles.head}>
        {navigation}
        <h2>{title}</h2>
      </div>
      <div className={lessonStyles.body}>
        {!result && <Clock sitting={sitting} />}
        <div ref={takeLostFocus} tabIndex={-1}>
          <Markdown>{task.text}</Markdown>
        </div>
        <div className={lessonStyles.tools}>
          <EditorToggle on={editor} onChange={setEditor} />
        </div>
        {result ? (
          <>
            <Result sitting={sitting} task={task} result={result} />
            <div className={styles.again}>
              <Button onClick={() => onRestart(sitting.seed)}>{t('samePaper')}</Button>
              <Button onClick={() => onRestart(anySeed())}>{t('newPaper')}</Button>
            </div>
            {onward}
          </>
        ) : (
          <Button variant="primary" onClick={() => void sitting.handIn()}>
            {t('handIn')}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <>
      <PresentBar />
      <Bench side={side} sideLabel={t('lesson')} editor={editor} onEditorWanted={showEditor}>
        <main className={styles.terminal}>
          <Terminal />
        </main>
      </Bench>
    </>
  );
}

function Clock({ sitting }: { sitting: DrillSitting }): ReactNode {
  const t = useMessages(lessonMessages);
  const [seconds, setSeconds] = useState(sitting.seconds);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(sitting.seconds), 250);
    return () => clearInterval(timer);
  }, [sitting]);
  const left = DRILLS[sitting.id].minutes * 60 - seconds;
  return (
    <p className={styles.clock} data-late={left < 0}>
      <Timer aria-hidden />
      {t(left < 0 ? 'overtime' : 'timeLeft')}
      <strong role="timer">{formatTimer(Math.abs(left))}</strong>
      <span role="status" className="visually-hidden">
        {left < 0 && t('timeIsUp')}
      </span>
    </p>
  );
}

function Result({ sitting, task, result }: { sitting: DrillSitting; task: Task; result: DrillResult }): ReactNode {
  const t = useMessages(lessonMessages);
  const { grade, seconds } = result;
  const Icon = grade?.passed ? CircleCheck : ClipboardList;
  const late = seconds > DRILLS[sitting.id].minutes * 60;
  return (
    <>
      <div
        ref={takeLostFocus}
        tabIndex={-1}
        className={lessonStyles.callout}
        data-tone={grade?.passed ? 'good' : 'info'}
      >
        <p className={lessonStyles.verdict}>
          <Icon aria-hidden />
          {t('score', { passed: passedChecks(grade), checks: task.goals.length })}
        </p>
        <p>{t('took', { late, seed: String(sitting.seed), time: formatTimer(seconds) })}</p>
      </div>
      <GoalList label={t('checks')} goals={task.goals} grade={grade} final />
      <Dodges dodges={grade?.dodges ?? []} />
      {task.solution && (
        <div className={lessonStyles.hint}>
          <h3 className={lessonStyles.label}>{t('modelSolution')}</h3>
          <Markdown>{task.solution.text}</Markdown>
          <SolutionSteps solution={task.solution} scenario={sitting.session.lesson.scenario} />
        </div>
      )}
    </>
  );
}
