import type { ComponentType } from 'react';
import { create } from 'zustand';
import { lazyPart } from '../widgets/lazyPart';
import { PlayView } from './PlayView';

/** What can fill the page under the header. Each has a `view.` message, and all but the first should be a `lazyPart`. */
export const VIEWS = {
  play: PlayView,
  lessons: lazyPart(async () => (await import('../lessons/LessonsView')).LessonsView),
} satisfies Record<string, ComponentType>;

export type ViewId = keyof typeof VIEWS;
export const VIEW_IDS = Object.keys(VIEWS) as ViewId[];

export const useView = create<{ view: ViewId }>(() => ({ view: 'play' }));
