import type { ComponentType } from 'react';
import { create } from 'zustand';
import { lazyPart } from '../widgets/lazyPart';
import { PlayView } from './PlayView';

/** What can fill the page under the header. Each has a `view.` message, and all but the first should be a `lazyPart`. */
export const VIEWS = {
  play: PlayView,
  compare: lazyPart(async () => (await import('../compare/CompareView')).CompareView),
  sweep: lazyPart(async () => (await import('../sweep/SweepView')).SweepView),
  review: lazyPart(async () => (await import('../review/ReviewView')).ReviewView),
  lessons: lazyPart(async () => (await import('../lessons/LessonsView')).LessonsView),
} satisfies Record<string, ComponentType>;

export type ViewId = keyof typeof VIEWS;
export const VIEW_IDS = Object.keys(VIEWS) as ViewId[];

/** The views that work on the scenario of the page's own player. */
export const SCENARIO_VIEWS: readonly ViewId[] = ['play', 'sweep', 'review'];

export const useView = create<{ view: ViewId }>(() => ({ view: 'play' }));
