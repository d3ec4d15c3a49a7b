import { type ReactNode, useEffect, useState } from 'react';
import type { Course, LessonDocument } from '../../lessons/lesson';
import type { Answer } from '../../scenario/answer';
import { askLessons } from '../../state/lessonClient';
import type { EmbedProps } from '../share/documentKinds';
import { EntryRunner } from './EntryRunner';
import { asCourse } from './entries';
import styles from './Lesson.module.css';
import { NotStarted } from './NotStarted';
import { Navigation, Onward } from './Navigation';
import { Visit } from './visit';

/** A lesson, or a course from its first lesson on, in someone else's page. It keeps no progress. */
export function LessonEmbed({ document, options }: EmbedProps): ReactNode {
  const [checked, setChecked] = useState<Answer<LessonDocument>>();
  useEffect(() => {
    void askLessons<LessonDocument>((api) => api.check(document)).then(setChecked);
  }, [document]);
  return (
    <div className={styles.embed}>
      {checked?.value ? (
        <Entries course={asCourse(checked.value)} options={options} />
      ) : (
        <NotStarted problems={checked?.problems} />
      )}
    </div>
  );
}

function Entries({ course: { lessons }, options }: { course: Course; options: EmbedProps['options'] }): ReactNode {
  const visitAt = (index: number): { index: number; visit: Visit } => ({
    index,
    visit: new Visit(lessons[index] ?? '', options),
  });
  const [{ index, visit }, setPlace] = useState(() => visitAt(0));
  const next = lessons[index + 1];
  return (
    <EntryRunner
      key={visit.key}
      visit={visit}
      navigation={lessons.length > 1 && <Navigation index={index} total={lessons.length} />}
      onward={next && <Onward next={next} onClick={() => setPlace(visitAt(index + 1))} />}
    />
  );
}
