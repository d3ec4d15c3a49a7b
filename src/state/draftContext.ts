import { useStore } from 'zustand';
import { type DraftState, type Drafts, draftsOf } from './draft';
import type { Reviewed } from './draftReview';
import { usePlayer } from './playerContext';

export function useDrafts(): Drafts {
  return draftsOf(usePlayer());
}

export function useDraftState<T>(select: (state: DraftState) => T): T {
  return useStore(useDrafts().store, select);
}

/** The latest review of the open tab. It may be of a slightly older text. */
export function useReview(): Reviewed | undefined {
  const drafts = useDrafts();
  const key = useDraftState(() => drafts.tab.key);
  return useStore(drafts.reviews.store, ({ review }) => (review?.key === key ? review : undefined));
}
