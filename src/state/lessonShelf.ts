/** The lessons that a teacher has written in this browser, by id. The worker checks each before it is played. */
import * as v from 'valibot';
import { create } from 'zustand';
import { isJsonObject } from '../kube/json';
import type { Lesson } from '../lessons/lesson';
import { readStored, writeStored } from './storage';

const NAME = 'own-lessons';

export type Shelf = Record<string, Lesson>;

const SHELF = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(
    v.string(),
    v.custom<Lesson>((lesson) => isJsonObject(lesson) && typeof lesson.title === 'string'),
  ),
);

function stored(): Shelf {
  const { success, output } = v.safeParse(SHELF, readStored(NAME));
  return success ? output : {};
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
