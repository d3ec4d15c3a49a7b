import type { Remote } from 'comlink';
import type { LessonApi } from '../lessons/lessonApi';
import type { Answer } from '../scenario/answer';
import LessonWorker from '../worker/lesson.worker?worker';
import { EngineClient } from './engineClient';

/** Checks run in a worker of their own, so that they never hold up a frame, and only lessons load their code. */
export const lessonWorker = new EngineClient<LessonApi>(() => new LessonWorker());

/** It never rejects: if the worker fails, the answer has an empty list of problems. */
export function askLessons<T>(question: (api: Remote<LessonApi>) => Promise<Answer<T>>): Promise<Answer<T>> {
  return lessonWorker.call(question).catch(() => ({ problems: [] }));
}
