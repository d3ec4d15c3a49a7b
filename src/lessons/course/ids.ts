/** The built-in lessons and drills, in order. An id is part of links and of saved progress, so it never changes. */
export const CHAPTERS = {
  basics: ['self-healing', 'triggers', 'labels'],
  rolling: ['floor-and-ceiling', 'percentages', 'duration', 'recreate'],
  requests: ['readiness', 'pre-stop', 'min-ready'],
  trouble: ['bad-image', 'undo', 'pause', 'no-room', 'terminating', 'mid-rollout', 'liveness'],
  beyond: ['budgets', 'blue-green', 'sets', 'jobs', 'autoscaler'],
} as const;

export type ChapterId = keyof typeof CHAPTERS;
export type LessonId = (typeof CHAPTERS)[ChapterId][number];
export const LESSON_IDS: readonly LessonId[] = Object.values(CHAPTERS).flat();

export const DRILL_IDS = [
  'drill-create',
  'drill-update',
  'drill-rollback',
  'drill-stuck',
  'drill-service',
  'drill-canary',
  'drill-autoscale',
  'drill-cron',
] as const;
export type DrillId = (typeof DRILL_IDS)[number];

export const isLessonId = (id: unknown): id is LessonId => LESSON_IDS.some((each) => each === id);
export const isDrillId = (id: unknown): id is DrillId => DRILL_IDS.some((each) => each === id);
