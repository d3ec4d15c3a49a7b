/** Where the visitor is in the Lessons view. */
import { create } from 'zustand';
import type { Course, LessonDocument } from '../../lessons/lesson';
import { translator } from '../../locales/catalogue';
import { lessonMessages } from '../../locales/en/lessons';
import type { Answer } from '../../scenario/answer';
import { addProgress } from '../../state/progress';
import { useView } from '../page/views';
import { toast } from '../widgets/toast';
import { asCourse, type Entry } from './entries';
import { Visit } from './visit';
import { describeRefusal } from './wording';

const t = translator(lessonMessages);

interface Place {
  /** One that was handed over, in place of the built-in course. */
  course?: Course;
  /** What is being played, and the list that it is in. */
  playing?: { visit: Visit; entries: readonly Entry[]; index: number };
  /** The id, on the shelf, of the lesson that is being written. While that is also being played, it is being tried. */
  writing?: string;
}

export const usePlace = create<Place>(() => ({}));

export function play(entries: readonly Entry[], index: number): void {
  const entry = entries[index];
  const isTrial = usePlace.getState().writing !== undefined;
  usePlace.setState({
    playing: entry ? { visit: new Visit(entry, isTrial ? undefined : addProgress), entries, index } : undefined,
  });
  scrollTo(0, 0);
}

export function stopPlaying(): void {
  usePlace.setState({ playing: undefined });
}

/** A course of one goes straight to its lesson. */
export function openCourse(course: Course): void {
  usePlace.setState({ course }, true);
  if (course.lessons.length === 1) play(course.lessons, 0);
}

export function openChecked({ value, problems }: Answer<LessonDocument>): void {
  if (!value) return toast({ tone: 'bad', text: `${t('cannotOpen')} ${describeRefusal(problems)}` });
  openCourse(asCourse(value));
  useView.setState({ view: 'lessons' });
}
