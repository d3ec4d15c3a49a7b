import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHAPTERS, type ChapterId, DRILL_IDS, LESSON_IDS } from '../../lessons/course/ids';
import type { Course } from '../../lessons/lesson';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import { useProgress } from '../../state/progress';
import { Button } from '../widgets/Button';
import styles from './Course.module.css';
import { EntryList, statusOf } from './EntryList';
import { type Entry, titleOf } from './entries';
import { Markdown } from './Markdown';
import { ProgressMenu } from './ProgressMenu';
import { play, usePlace } from './place';
import { TeacherTools } from './TeacherTools';
import { takeLostFocus } from './takeLostFocus';

const CHAPTER_IDS = Object.keys(CHAPTERS) as ChapterId[];

/** The built-in course, or one that was handed over. */
export function CoursePage({ course }: { course: Course | undefined }): ReactNode {
  const t = useMessages(lessonMessages);
  if (course) {
    return (
      <main className={styles.page} data-narrow>
        <Button variant="quiet" icon={ArrowLeft} className={styles.back} onClick={() => usePlace.setState({}, true)}>
          {t('wholeCourse')}
        </Button>
        <Overview title={course.title} text={course.text} entries={course.lessons} />
        <div className={styles.card}>
          <EntryList entries={course.lessons} />
        </div>
      </main>
    );
  }
  return (
    <main className={styles.page}>
      <Overview title={t('courseTitle')} text={t('courseText')} entries={LESSON_IDS} />
      <div className={styles.columns}>
        <div className={styles.card}>
          {CHAPTER_IDS.map((chapter) => (
            <section key={chapter}>
              <h3 className={styles.chapter}>{t(`chapter.${chapter}`)}</h3>
              <EntryList entries={LESSON_IDS} shown={CHAPTERS[chapter]} />
            </section>
          ))}
        </div>
        <div className={styles.column}>
          <section className={styles.card}>
            <h3>{t('drills')}</h3>
            <p className={styles.muted}>{t('drillsText')}</p>
            <EntryList entries={DRILL_IDS} />
          </section>
          <TeacherTools />
          <section className={styles.card}>
            <h3>{t('checklist')}</h3>
            <Markdown>{t('checklistText')}</Markdown>
          </section>
        </div>
      </div>
    </main>
  );
}

function Overview({ title, text, entries }: { title: string; text: string; entries: readonly Entry[] }): ReactNode {
  const t = useMessages(lessonMessages);
  const { progress, isKept } = useProgress();
  const statuses = entries.map((entry) => statusOf(entry, progress));
  const isDone = statuses.map((status) => status !== undefined && status !== 'begun');
  const done = isDone.filter(Boolean).length;
  const nextIndex = isDone.indexOf(false);
  const next = entries[nextIndex];
  return (
    <div className={styles.overview}>
      <h2 ref={takeLostFocus} tabIndex={-1}>
        {title}
      </h2>
      <div className={styles.intro}>
        <Markdown>{text}</Markdown>
      </div>
      <div className={styles.progress}>
        {next && (
          <Button variant="primary" iconAfter={ArrowRight} onClick={() => play(entries, nextIndex)}>
            {statuses.some(Boolean) ? t('continue', { title: titleOf(next) }) : t('start')}
          </Button>
        )}
        <label>
          <progress value={done} max={entries.length} />
          {t('doneCount', { done, total: entries.length })}
        </label>
        <ProgressMenu />
      </div>
      {!isKept && (
        <p role="alert" className={styles.warning}>
          {t('progressNotKept')}
        </p>
      )}
    </div>
  );
}
