/** What a learner has done. It is kept in the browser if that allows it, and for the visit in any case. */
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { create } from 'zustand';
import { readStored, writeStored } from './storage';

const NAME = 'progress';
const VERSION = 1;

const ID = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const LESSON = v.object({
  prediction: v.optional(v.picklist(['right', 'wrong'])),
  done: v.optional(v.picklist(['alone', 'withSolution'])),
});
const DRILL = v.object({ passed: COUNT, checks: COUNT, seconds: COUNT, seed: COUNT });
const FILE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ progress: v.literal(VERSION), lessons: v.record(ID, LESSON), drills: v.record(ID, DRILL) }),
);

export type LessonRecord = v.InferOutput<typeof LESSON>;
export type DrillRecord = v.InferOutput<typeof DRILL>;
export type Progress = v.InferOutput<typeof FILE>;

const NO_PROGRESS: Progress = { progress: VERSION, lessons: {}, drills: {} };

export function parseProgress(text: string | undefined): Progress | undefined {
  const { success, output } = v.safeParse(FILE, text);
  return success ? output : undefined;
}

/** Only the first prediction was made blind, and a lesson that was done alone stays so. */
function betterLesson(first: LessonRecord, later: LessonRecord): LessonRecord {
  const done = later.done === 'alone' ? later.done : (first.done ?? later.done);
  return { ...later, ...first, ...(done && { done }) };
}

function betterDrill(first: DrillRecord, later: DrillRecord): DrillRecord {
  return (later.passed - first.passed || first.seconds - later.seconds) > 0 ? later : first;
}

function mergeRecords<T>(
  first: Record<string, T>,
  later: Record<string, T>,
  better: (a: T, b: T) => T,
): Record<string, T> {
  const merged = Object.entries(later).map(([id, record]) => [id, first[id] ? better(first[id], record) : record]);
  return { ...first, ...Object.fromEntries(merged) };
}

export function mergeProgress(first: Progress, later: Partial<Progress>): Progress {
  return {
    progress: VERSION,
    lessons: mergeRecords(first.lessons, later.lessons ?? {}, betterLesson),
    drills: mergeRecords(first.drills, later.drills ?? {}, betterDrill),
  };
}

const stored = (): Progress => parseProgress(readStored(NAME)) ?? NO_PROGRESS;

export const useProgress = create<{ progress: Progress; isKept: boolean }>(() => ({
  progress: stored(),
  isKept: true,
}));

function keep(progress: Progress): void {
  useProgress.setState({ progress, isKept: writeStored(NAME, JSON.stringify(progress)) });
}

/** Adds to what is there, including what another tab has stored meanwhile. */
export function addProgress(more: Partial<Progress>): void {
  const { progress } = useProgress.getState();
  const merged = mergeProgress(mergeProgress(progress, stored()), more);
  if (!dequal(merged, progress)) keep(merged);
}

export function clearProgress(): void {
  keep(NO_PROGRESS);
}
