/** The entries of a course: built-in lessons and drills by id, and teachers' lessons whole. */
import { hashText } from '../../engine/core/random';
import { builtInLesson, lessonTitle } from '../../lessons/course/builtIn';
import { isDrillId, isLessonId } from '../../lessons/course/ids';
import { drillTitle } from '../../lessons/drills/drills';
import { type Course, LESSON_VERSION, type Lesson, type LessonDocument } from '../../lessons/lesson';
import { translator } from '../../locales/catalogue';
import { lessonMessages } from '../../locales/en/lessons';
import type { Player } from '../../state/player';
import type { Shareable } from '../share/shareStore';

export type Entry = Course['lessons'][number];

const t = translator(lessonMessages);

export function titleOf(entry: Entry): string {
  if (typeof entry !== 'string') return entry.title || t('untitled');
  return isDrillId(entry) ? drillTitle(entry) : isLessonId(entry) ? lessonTitle(entry) : entry;
}

/** Undefined for a drill. */
export function lessonOf(entry: Entry): Lesson | undefined {
  if (typeof entry !== 'string') return entry;
  return isLessonId(entry) ? builtInLesson(entry) : undefined;
}

/** What progress is kept under. A teacher's lesson is the same one for as long as its title and story are. */
export function progressId(entry: Entry): string {
  if (typeof entry === 'string') return entry;
  return `own-${hashText(JSON.stringify([entry.title, entry.scenario.initial, entry.scenario.steps])).toString(16)}`;
}

export function courseOf(title: string, lessons: readonly Entry[]): Course {
  return { course: LESSON_VERSION, title, text: '', lessons: [...lessons] };
}

export function asCourse(document: LessonDocument): Course {
  return 'course' in document ? document : courseOf(document.title, [document]);
}

/** A built-in lesson travels as its id, which keeps the link short and lets each reader have their own language. */
export function shareable(what: Entry | Course): Shareable {
  const document = typeof what === 'string' ? courseOf(titleOf(what), [what]) : what;
  return { kind: 'course' in document ? 'course' : 'lesson', document };
}

/** What a player has open, as the story of a lesson. */
export function storyIn({ state }: Player): Pick<Lesson, 'scenario' | 'workload'> {
  return { scenario: state.scenario, workload: state.overview?.focus?.id };
}
