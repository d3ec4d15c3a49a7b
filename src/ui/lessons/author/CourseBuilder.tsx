import { ArrowDown, ArrowUp, Share2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { create } from 'zustand';
import { classPlan } from '../../../lessons/course/classPlan';
import { DRILL_IDS, isDrillId, isLessonId, LESSON_IDS } from '../../../lessons/course/ids';
import { type Course, LESSON_LIMITS } from '../../../lessons/lesson';
import { authorMessages } from '../../../locales/en/lessonAuthor';
import { lessonMessages } from '../../../locales/en/lessons';
import { useMessages } from '../../../locales/useMessages';
import { useShelf } from '../../../state/lessonShelf';
import { writeStored } from '../../../state/storage';
import { readStoredJson } from '../../../state/storedJson';
import { openShareDialog } from '../../share/shareStore';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/Dialog';
import { Select } from '../../widgets/fields';
import { courseOf, shareable, titleOf } from '../entries';
import { openCourse } from '../place';
import styles from './Author.module.css';
import { Line, Prose } from './fields';

const NAME = 'own-course';
/** A teacher's own lesson is in it by its id on the shelf, so that the course has its latest wording. */
const DRAFT = v.object({ title: v.string(), text: v.string(), lessons: v.array(v.string()) });

/** It starts as the class plan, and is saved as it changes. */
const useDraft = create(() => readStoredJson(NAME, DRAFT) ?? v.parse(DRAFT, classPlan()));
useDraft.subscribe((draft) => writeStored(NAME, JSON.stringify(draft)));

export function CourseBuilder({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(authorMessages);
  const words = useMessages(lessonMessages);
  const draft = useDraft();
  const shelf = useShelf((state) => state.shelf);
  const lessons = draft.lessons.filter((id) => id in shelf || isLessonId(id) || isDrillId(id));
  const course = {
    ...courseOf(
      draft.title,
      lessons.map((id) => shelf[id] ?? id),
    ),
    text: draft.text,
  };
  const groups: [string, readonly string[]][] = [
    [words('ownLessons'), Object.keys(shelf)],
    [words('back'), LESSON_IDS],
    [words('drills'), DRILL_IDS],
  ];
  const setLessons = (changed: string[]): void => useDraft.setState({ lessons: changed });
  const move = (id: string, index: number, by: number): void =>
    setLessons(lessons.toSpliced(index, 1).toSpliced(index + by, 0, id));
  const finish = (use: (course: Course) => void) => (): void => {
    onClose();
    use(course);
  };
  const footer = (
    <>
      <Button disabled={lessons.length === 0} onClick={finish(openCourse)}>
        {t('openCourse')}
      </Button>
      <Button
        variant="primary"
        icon={Share2}
        disabled={lessons.length === 0}
        onClick={finish((made) => openShareDialog(shareable(made)))}
      >
        {words('share')}
      </Button>
    </>
  );
  return (
    <Dialog title={words('makeCourse')} description={t('courseHelp')} footer={footer} onClose={onClose}>
      <Line label={t('title')} value={course.title} onChange={(title) => useDraft.setState({ title })} />
      <Prose label={t('text')} value={course.text} onChange={(text) => useDraft.setState({ text })} />
      <ol className={styles.order}>
        {lessons.map((id, index) => {
          const what = titleOf(shelf[id] ?? id);
          return (
            <li key={id}>
              <span>{what}</span>
              <Button
                variant="quiet"
                size="small"
                icon={ArrowUp}
                aria-label={t('moveUp', { what })}
                disabled={index === 0}
                onClick={() => move(id, index, -1)}
              />
              <Button
                variant="quiet"
                size="small"
                icon={ArrowDown}
                aria-label={t('moveDown', { what })}
                disabled={index === lessons.length - 1}
                onClick={() => move(id, index, 1)}
              />
              <Button
                variant="quiet"
                size="small"
                icon={X}
                aria-label={t('remove', { what })}
                onClick={() => setLessons(lessons.toSpliced(index, 1))}
              />
            </li>
          );
        })}
      </ol>
      <Select
        aria-label={t('addEntry')}
        value=""
        disabled={lessons.length >= LESSON_LIMITS.lessons}
        onChange={(event) => setLessons([...lessons, event.target.value])}
      >
        <option value="">{t('addEntry')}</option>
        {groups.map(
          ([label, ids]) =>
            ids.length > 0 && (
              <optgroup key={label} label={label}>
                {ids.map((id) => (
                  <option key={id} value={id} disabled={lessons.includes(id)}>
                    {titleOf(shelf[id] ?? id)}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </Select>
    </Dialog>
  );
}
