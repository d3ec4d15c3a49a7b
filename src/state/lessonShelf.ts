/** The lessons that a teacher has written in this browser, by id. The worker checks each before it is played. */
import * as v from 'valibot';
import { create } from 'zustand';
import type { Lesson } from '../lessons/lesson';
import { writeStored } from './storage';
import { readStoredJson } from './storedJson';

const NAME = 'own-lessons';

type Shelf = Record<string, Lesson>;

/** As much as the page reads by itself. */
const OUTLINE = v.object({
  title: v.string(),
  scenario: v.object({ initial: v.object({}), steps: v.array(v.unknown()) }),
});
export const STORED_LESSON = v.custom<Lesson>((lesson) => v.is(OUTLINE, lesson));

/** A lesson that is damaged does not take the others with it. */
function stored(): Shelf {
  const entries = Object.entries(readStoredJson(NAME, v.record(v.string(), v.unknown())) ?? {});
  return Object.fromEntries(entries.flatMap(([id, lesson]) => (v.is(STORED_LESSON, lesson) ? [[id, lesson]] : [])));
}

export const useShelf = create<{ shelf: Shelf; isKept: boolean }>(() => ({ shelf: stored(), isKept: true }));

/** Without a lesson, it takes that one off the shelf. What another tab has stored meanwhile stays. */
export function shelve(id: string, lesson: Lesson | undefined): void {
  const { shelf: known, isKept } = useShelf.getState();
  const shelf = isKept ? stored() : { ...known };
  if (lesson) shelf[id] = lesson;
  else delete shelf[id];
  useShelf.setState({ shelf, isKept: writeStored(NAME, JSON.stringify(shelf)) });
}
