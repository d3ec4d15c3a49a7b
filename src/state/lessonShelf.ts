/** The lessons that a teacher has written in this browser, by id. The worker checks each before it is played. */
import * as v from 'valibot';
import { create } from 'zustand';
import { isJsonObject } from '../kube/json';
import type { Lesson } from '../lessons/lesson';
import { writeStored } from './storage';
import { readStoredJson } from './storedJson';

const NAME = 'own-lessons';

type Shelf = Record<string, Lesson>;

export const STORED_LESSON = v.custom<Lesson>((lesson) => isJsonObject(lesson) && typeof lesson.title === 'string');

const stored = (): Shelf => readStoredJson(NAME, v.record(v.string(), STORED_LESSON)) ?? {};

export const useShelf = create<{ shelf: Shelf; isKept: boolean }>(() => ({ shelf: stored(), isKept: true }));

/** Without a lesson, it takes that one off the shelf. What another tab has stored meanwhile stays. */
export function shelve(id: string, lesson: Lesson | undefined): void {
  const { shelf: known, isKept } = useShelf.getState();
  const shelf = isKept ? stored() : { ...known };
  if (lesson) shelf[id] = lesson;
  else delete shelf[id];
  useShelf.setState({ shelf, isKept: writeStored(NAME, JSON.stringify(shelf)) });
}
