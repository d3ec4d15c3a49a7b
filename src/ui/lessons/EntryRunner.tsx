import { type ReactNode, useReducer } from 'react';
import { useStore } from 'zustand';
import { isDrillId } from '../../lessons/course/ids';
import { languageStore } from '../../locales/language';
import { usePlayer } from '../../state/playerContext';
import { DrillCover } from './DrillCover';
import { DrillRunner } from './DrillRunner';
import { lessonOf } from './entries';
import { LessonRunner } from './LessonRunner';
import type { Visit } from './visit';

interface EntryRunnerProps {
  visit: Visit;
  navigation?: ReactNode;
  onward?: ReactNode;
}

/** A lesson or a drill, on the player that it is mounted under. Give it the visit's key. */
export function EntryRunner({ visit, ...links }: EntryRunnerProps): ReactNode {
  // Built-in lessons are worded afresh when their translation arrives.
  useStore(languageStore);
  const player = usePlayer();
  const [sittings, countSitting] = useReducer((count: number) => count + 1, 0);
  const { entry } = visit;
  if (!isDrillId(entry)) {
    const lesson = lessonOf(entry);
    return lesson && <LessonRunner lesson={lesson} session={visit.sessionOn(player, lesson)} {...links} />;
  }
  const start = (seed: number): void => {
    visit.sit(player, entry, seed);
    countSitting();
  };
  const sitting = visit.sittingOn(player, entry);
  if (!sitting) return <DrillCover id={entry} navigation={links.navigation} onStart={start} />;
  return <DrillRunner key={sittings} sitting={sitting} onRestart={start} {...links} />;
}
