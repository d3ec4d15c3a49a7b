import { ArrowLeft, Play, Share2, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import * as v from 'valibot';
import { isJsonObject } from '../../../kube/json';
import type { Lesson } from '../../../lessons/lesson';
import type { Survey } from '../../../lessons/lessonApi';
import { authorMessages } from '../../../locales/en/lessonAuthor';
import { lessonMessages } from '../../../locales/en/lessons';
import { useMessages } from '../../../locales/useMessages';
import type { Answer } from '../../../scenario/answer';
import { askLessons } from '../../../state/lessonClient';
import { shelve, useShelf } from '../../../state/lessonShelf';
import { usePlayer } from '../../../state/playerContext';
import { writeStored } from '../../../state/storage';
import { readStoredJson } from '../../../state/storedJson';
import { openShareDialog } from '../../share/shareStore';
import { Button } from '../../widgets/Button';
import { Switch } from '../../widgets/Switch';
import { toast } from '../../widgets/toast';
import courseStyles from '../Course.module.css';
import { shareable, storyIn } from '../entries';
import { play, usePlace } from '../place';
import { takeLostFocus } from '../takeLostFocus';
import { describeRefusal } from '../wording';
import styles from './Author.module.css';
import { withField } from './checks';
import { type FieldProps, Line, OneOf, Prose } from './fields';
import { NEW_QUESTION, QuestionForm } from './QuestionForm';
import { NEW_TASK, TaskForm } from './TaskForm';

const CHECK_AFTER_MS = 200;

/** What the engine says of the lesson, a moment after each change. The last good survey stays while there are problems. */
function useSurvey(lesson: Lesson): { survey?: Survey; problems?: Answer<Survey>['problems'] } {
  const [state, setState] = useState<ReturnType<typeof useSurvey>>({});
  useEffect(() => {
    const timer = setTimeout(async () => {
      const { value, problems } = await askLessons<Survey>((api) => api.survey(lesson));
      setState(({ survey }) => ({ survey: value ?? survey, problems }));
    }, CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [lesson]);
  return state;
}

/** The form in which a teacher gives a scenario words, a question and goals. */
export function Author({ id, lesson }: { id: string; lesson: Lesson }): ReactNode {
  const t = useMessages(authorMessages);
  const words = useMessages(lessonMessages);
  const player = usePlayer();
  const isKept = useShelf((state) => state.isKept);
  const { survey, problems } = useSurvey(lesson);
  const { scenario } = lesson;
  const change = (part: Partial<Lesson>): void => shelve(id, { ...lesson, ...part });
  const leave = (): void => usePlace.setState({ writing: undefined });
  const takeScenario = (): void => {
    change(storyIn(player));
    const run = (): void =>
      shelve(id, { ...(useShelf.getState().shelf[id] ?? lesson), scenario, workload: lesson.workload });
    toast({ text: t('scenarioReplaced'), action: { label: words('putBack'), run } });
  };
  const remove = (): void => {
    leave();
    shelve(id, undefined);
    toast({ text: t('deleted'), action: { label: words('putBack'), run: () => shelve(id, lesson) } });
  };
  return (
    <main className={courseStyles.page} data-narrow>
      <Button variant="quiet" icon={ArrowLeft} className={courseStyles.back} onClick={leave}>
        {words('back')}
      </Button>
      <div className={courseStyles.overview}>
        <h2 ref={takeLostFocus} tabIndex={-1}>
          {t('heading')}
        </h2>
        <p className={isKept ? courseStyles.muted : courseStyles.warning}>{t(isKept ? 'kept' : 'notKept')}</p>
      </div>
      <section className={styles.section}>
        <h3>{t('introduction')}</h3>
        <Line label={t('title')} value={lesson.title} onChange={(title) => change({ title })} />
        <Prose label={t('text')} value={lesson.text} onChange={(text) => change({ text })} />
        <div className={styles.scenario}>
          <p>{t.rich('scenarioIs', { name: scenario.title || scenario.initial.name, steps: scenario.steps.length })}</p>
          <Button size="small" onClick={takeScenario}>
            {t('takeScenario')}
          </Button>
        </div>
        {survey?.workload && survey.workloads.length > 1 && (
          <OneOf
            label={t('workload')}
            value={survey.workload}
            onChange={(workload) => change({ workload })}
            options={survey.workloads}
            nameOf={String}
          />
        )}
      </section>
      <Optional
        parkedAs={`${id}:question`}
        label={t('askQuestion')}
        blank={NEW_QUESTION}
        value={lesson.question}
        onChange={(question) => shelve(id, withField(lesson, 'question', question))}
      >
        {(part) => <QuestionForm {...part} survey={survey} />}
      </Optional>
      <Optional
        parkedAs={`${id}:task`}
        label={t('setTask')}
        blank={NEW_TASK}
        value={lesson.task}
        onChange={(task) => shelve(id, withField(lesson, 'task', task))}
      >
        {(part) => <TaskForm {...part} survey={survey} />}
      </Optional>
      <div className={styles.actions}>
        <Button variant="danger" icon={Trash2} onClick={remove}>
          {t('delete')}
        </Button>
        <p role="alert">{problems && describeRefusal(problems)}</p>
        <Button icon={Share2} disabled={problems !== undefined} onClick={() => openShareDialog(shareable(lesson))}>
          {words('share')}
        </Button>
        <Button variant="primary" icon={Play} disabled={problems !== undefined} onClick={() => play([lesson], 0)}>
          {t('tryIt')}
        </Button>
      </div>
    </main>
  );
}

interface OptionalProps<Part> extends FieldProps<Part | undefined> {
  /** Its name in the tab's storage while it is switched off. */
  parkedAs: string;
  label: string;
  blank: Part;
  children: (part: FieldProps<Part>) => ReactNode;
}

/** A part that a lesson can do without. Switching it off and on again loses nothing. */
function Optional<Part>({ parkedAs, label, blank, value, onChange, children }: OptionalProps<Part>): ReactNode {
  const [parked, park] = useState(
    () => readStoredJson(parkedAs, v.custom<Part>(isJsonObject), 'sessionStorage') ?? blank,
  );
  const toggle = (on: boolean): void => {
    if (value) {
      park(value);
      writeStored(parkedAs, JSON.stringify(value), 'sessionStorage');
    }
    onChange(on ? parked : undefined);
  };
  return (
    <section className={styles.section}>
      <h3>
        <Switch className={styles.switch} checked={value !== undefined} onChange={toggle}>
          {label}
        </Switch>
      </h3>
      {value && children({ value, onChange })}
    </section>
  );
}
