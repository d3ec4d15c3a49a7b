/** Where the visitor is in the Lessons view. A reload of the tab comes back to it. */
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { create } from 'zustand';
import { DRILL_IDS, LESSON_IDS } from '../../lessons/course/ids';
import { type Course, LESSON_VERSION, type LessonDocument } from '../../lessons/lesson';
import { translator } from '../../locales/catalogue';
import { lessonMessages } from '../../locales/en/lessons';
import type { Answer } from '../../scenario/answer';
import { attemptInTab, unfinishedAttempt } from '../../state/attempts';
import { STORED_LESSON } from '../../state/lessonShelf';
import { writeStored } from '../../state/storage';
import { readStoredJson } from '../../state/storedJson';
import { useView } from '../page/views';
import { toast } from '../widgets/toast';
import { asCourse, type Entry, progressId } from './entries';
import { keptVisit } from './keptVisit';
import type { Visit } from './visit';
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

const NAME = 'place';
const ENTRIES = v.array(v.union([v.picklist([...LESSON_IDS, ...DRILL_IDS]), STORED_LESSON]));
const STORED_PLACE = v.object({
  course: v.optional(
    v.object({ course: v.literal(LESSON_VERSION), title: v.string(), text: v.string(), lessons: ENTRIES }),
  ),
  playing: v.optional(v.object({ entries: ENTRIES, index: v.number() })),
  writing: v.optional(v.string()),
});

function storedPlace(): Place {
  const { playing, ...place } = readStoredJson(NAME, STORED_PLACE, 'sessionStorage') ?? {};
  const entry = playing?.entries[playing.index];
  if (!playing || !entry) return place;
  const visit = keptVisit(entry, attemptInTab(progressId(entry)), place.writing !== undefined);
  return { ...place, playing: { ...playing, visit } };
}

export const usePlace = create<Place>(storedPlace);

usePlace.subscribe(({ playing, ...place }) => {
  const stored = { ...place, playing: playing && { entries: playing.entries, index: playing.index } };
  writeStored(NAME, JSON.stringify(stored), 'sessionStorage');
});

export function play(entries: readonly Entry[], index: number): void {
  const entry = entries[index];
  scrollTo(0, 0);
  if (!entry) return stopPlaying();
  const isTrial = usePlace.getState().writing !== undefined;
  const visit = keptVisit(entry, isTrial ? undefined : unfinishedAttempt(progressId(entry)), isTrial);
  usePlace.setState({ playing: { visit, entries, index } });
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
  const course = asCourse(value);
  const place = usePlace.getState();
  // A reload opens the link in the address again. The stored course has been through JSON, which drops what is undefined.
  const isOpen = place.playing && dequal(place.course, JSON.parse(JSON.stringify(course)));
  if (!isOpen) openCourse(course);
  useView.setState({ view: 'lessons' });
}
