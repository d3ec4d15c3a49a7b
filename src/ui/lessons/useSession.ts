import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { LessonSession, SessionState } from '../../state/lessonSession';

/** Keeps the session going for as long as the component is mounted. */
export function useSession(session: LessonSession): SessionState {
  useEffect(() => session.attach(), [session]);
  return useStore(session.store);
}
