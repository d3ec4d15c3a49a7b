/**
 * Lessons and courses, as they are saved, shared and embedded. They are plain JSON, and a released field keeps its
 * meaning for ever. All prose is Markdown. See docs/writing-lessons.md.
 */
import type { SettingId, SettingValue } from '../scenario/edit/settings';
import type { Scenario, Step, TextFile, WorkloadId } from '../scenario/scenario';

export const LESSON_VERSION = 1;

export const LESSON_LIMITS = { textLength: 10_000, lineLength: 300, entries: 20, lessons: 100 } as const;

export interface Lesson {
  lesson: typeof LESSON_VERSION;
  title: string;
  text: string;
  /** The one that is shown first, and that is measured where nothing else is said. */
  workload?: WorkloadId;
  question?: Question;
  task?: Task;
  scenario: Scenario;
}

/** The right answer is not written down: it is the first choice that fits what the run gives. */
export interface Question extends Reading {
  text: string;
  choices: Choice[];
  /** Shown once the learner has watched. */
  explanation: string;
}

export interface Choice extends Condition {
  text?: string;
}

export interface Task {
  text: string;
  /** Where the playhead is put: before the story, to change how it goes, or after it, to repair what it left. */
  from: 'start' | 'end';
  controls: SettingId[];
  buttons: LessonButton[];
  /** The tool that is open from the start. Both can always be used. */
  open?: 'terminal' | 'editor';
  goals: Goal[];
  /** Fields that must stay as the lesson has them. */
  keep: KeptField[];
  /** What the learner may change, though that would usually be dodging the task. A control allows its own setting. */
  allow: Rule[];
  hints: string[];
  solution?: Solution;
}

export const BUTTONS = ['ship', 'undo', 'pause', 'restart', 'scale', 'break'] as const;
export type LessonButton = (typeof BUTTONS)[number];

/** The parts of a scenario that are the problem, and not part of an answer to it. */
export const RULES = ['steps', 'replicas', 'app', 'traffic', 'nodes', 'timing'] as const;
export type Rule = (typeof RULES)[number];

export interface Goal extends Reading, Condition {
  text?: string;
}

export interface KeptField {
  of?: string;
  path: string;
}

/** Made in this order: files, settings, steps. */
export interface Solution {
  text: string;
  /** Each takes the place of the manifests of its name. */
  files: TextFile[];
  settings: Partial<Record<SettingId, SettingValue>>;
  steps: Step[];
}

/** These sum up a workload's whole story. */
const TOTALS = [
  'outcome',
  'seconds',
  'minAvailable',
  'maxPods',
  'failedRequests',
  'mixedSeconds',
  'badVersionRequests',
  'restarts',
  'newRevisions',
] as const;
export const MEASURES = [...TOTALS, 'pods', 'trafficPercent', 'field'] as const;
export type Measure = (typeof MEASURES)[number];

/** What each measure can be narrowed down by, besides `of`. */
export const FILTERS = {
  pods: ['at', 'image', 'selector', 'state', 'node', 'madeAfter'],
  trafficPercent: ['at', 'image'],
  field: ['at', 'path'],
} as const;
export type Filter = (typeof FILTERS)[keyof typeof FILTERS][number];

export function filtersOf(measure: unknown): readonly Filter[] {
  return Object.entries(FILTERS).find(([name]) => name === measure)?.[1] ?? [];
}

export const OUTCOMES = ['complete', 'stalled', 'failed', 'waiting'] as const;
export const POD_STATES = ['available', 'pending', 'terminating'] as const;

/** One thing to read off a run. */
export interface Reading {
  measure: Measure;
  /** An object, as `Kind/namespace/name`. */
  of?: string;
  /** For `pods`, `trafficPercent` and `field`: the time in seconds, if not the end of the story. */
  at?: number;
  /** For `pods` and `trafficPercent`: a pattern for the first container's image. */
  image?: string;
  /** For `pods`: takes any Pod in the namespace that it selects, whoever owns it. */
  selector?: string;
  state?: (typeof POD_STATES)[number];
  node?: string;
  madeAfter?: number;
  /** For `field`: a JSONPath, as kubectl takes it. */
  path?: string;
}

/** `null` when there is nothing to read: no such object or field. */
export type Value = number | string | null;

/** Every part that is given must hold. */
export interface Condition {
  is?: number | string;
  atLeast?: number;
  atMost?: number;
  /** Patterns, in which `*` stands for any text. */
  like?: string;
  unlike?: string;
}

export const COMPARISONS = ['is', 'atLeast', 'atMost', 'like', 'unlike'] as const;

/** An ordered list of lessons. Built-in lessons and drills are given by id, and so follow the reader's language. */
export interface Course {
  course: typeof LESSON_VERSION;
  title: string;
  text: string;
  lessons: (string | Lesson)[];
}

export type LessonDocument = Lesson | Course;

export const EMPTY_TASK: Task = {
  text: '',
  from: 'start',
  controls: [],
  buttons: [],
  goals: [],
  keep: [],
  allow: [],
  hints: [],
};

export const EMPTY_SOLUTION: Solution = { text: '', files: [], settings: {}, steps: [] };
