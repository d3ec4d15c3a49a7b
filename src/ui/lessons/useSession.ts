import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { LessonSession, SessionState } from '../../state/lessonSession';

/** Keeps the session going for as long as the component is mounted. */
export function useSession(session: LessonSession): SessionState {
  useEffect(() => session.attach(), [session]);
  return useStore(session.store);
}

/** A ref for what has just taken the place of the button that was pressed, so that the keyboard is not lost. */
export function takeLostFocus(element: HTMLElement | null): void {
  if (document.hasFocus() && document.activeElement === document.body) element?.focus({ preventScroll: true });
}
