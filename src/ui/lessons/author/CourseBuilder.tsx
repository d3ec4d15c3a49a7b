import { ArrowDown, ArrowUp, Share2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { classPlan } from '../../../lessons/course/classPlan';
import { DRILL_IDS, LESSON_IDS } from '../../../lessons/course/ids';
import { type Course, LESSON_LIMITS } from '../../../lessons/lesson';
import { authorMessages } from '../../../locales/en/lessonAuthor';
import { lessonMessages } from '../../../locales/en/lessons';
import { useMessages } from '../../../locales/useMessages';
import { useShelf } from '../../../state/lessonShelf';
import { openShareDialog } from '../../share/shareStore';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/Dialog';
import { Select } from '../../widgets/fields';
import { type Entry, shareable, titleOf } from '../entries';
import { openCourse } from '../place';
import styles from './Author.module.css';
import { Line, Prose } from './fields';

/** It starts as the class plan, and outlasts the dialog. */
const useDraft = create<Course>(classPlan);

export function CourseBuilder({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(authorMessages);
  const words = useMessages(lessonMessages);
  const course = useDraft();
  const { lessons } = course;
  const groups: [string, readonly Entry[]][] = [
    [words('ownLessons'), Object.values(useShelf((state) => state.shelf))],
    [words('back'), LESSON_IDS],
    [words('drills'), DRILL_IDS],
  ];
  const offered = groups.flatMap(([, entries]) => entries);
  const setLessons = (changed: Entry[]): void => useDraft.setState({ lessons: changed });
  const move = (entry: Entry, index: number, by: number): void =>
    setLessons(lessons.toSpliced(index, 1).toSpliced(index + by, 0, entry));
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
        {lessons.map((entry, index) => {
          const what = titleOf(entry);
          return (
            <li key={typeof entry === 'string' ? entry : `${what} ${index}`}>
              <span>{what}</span>
              <Button
                variant="quiet"
                size="small"
                icon={ArrowUp}
                aria-label={t('moveUp', { what })}
                disabled={index === 0}
                onClick={() => move(entry, index, -1)}
              />
              <Button
                variant="quiet"
                size="small"
                icon={ArrowDown}
                aria-label={t('moveDown', { what })}
                disabled={index === lessons.length - 1}
                onClick={() => move(entry, index, 1)}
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
        onChange={(event) =>
          setLessons([...lessons, ...offered.filter((_, index) => String(index) === event.target.value)])
        }
      >
        <option value="">{t('addEntry')}</option>
        {groups.map(
          ([label, entries]) =>
            entries.length > 0 && (
              <optgroup key={label} label={label}>
                {entries.map((entry) => (
                  <option
                    key={offered.indexOf(entry)}
                    value={offered.indexOf(entry)}
                    disabled={lessons.includes(entry)}
                  >
                    {titleOf(entry)}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </Select>
    </Dialog>
  );
}
