import { type ReactNode, useCallback, useEffect } from 'react';
import { LESSON_IDS } from '../../lessons/course/ids';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import { useShelf } from '../../state/lessonShelf';
import { Player } from '../../state/player';
import { PlayerContext, usePlayer } from '../../state/playerContext';
import { ShortcutsHelp } from '../actions/Shortcuts';
import { PresentBar } from '../present/PresentBar';
import { useShareable } from '../share/shareStore';
import { lazyPart } from '../widgets/lazyPart';
import { comeBackToLessons } from './comeBack';
import { CoursePage } from './CoursePage';
import { EntryRunner } from './EntryRunner';
import { courseOf, shareable } from './entries';
import { Navigation, Onward } from './Navigation';
import { play, stopPlaying, usePlace } from './place';

const Author = lazyPart(async () => (await import('./author/Author')).Author);
const RecordSolution = lazyPart(async () => (await import('./author/RecordSolution')).RecordSolution);

const lessonPlayers = new WeakMap<Player, Player>();

/** Lessons have a player of their own beside the page's, so they never touch the visitor's saved work. */
function lessonPlayerOf(pagePlayer: Player): Player {
  const player = lessonPlayers.get(pagePlayer) ?? new Player(pagePlayer.engine);
  lessonPlayers.set(pagePlayer, player);
  return player;
}

export function LessonsView(): ReactNode {
  const t = useMessages(lessonMessages);
  const player = lessonPlayerOf(usePlayer());
  const { course, playing, writing } = usePlace();
  const draft = useShelf(({ shelf }) => (writing === undefined ? undefined : shelf[writing]));
  useShareable(
    useCallback(
      () => shareable(draft ?? playing?.visit.entry ?? course ?? courseOf(t('courseTitle'), LESSON_IDS)),
      [draft, playing, course, t],
    ),
  );
  useEffect(() => {
    player.playback.set({ resting: !playing });
    return () => player.playback.set({ resting: true });
  }, [player, playing]);
  const isAtWork = playing !== undefined || writing !== undefined;
  useEffect(() => (isAtWork ? comeBackToLessons() : undefined), [isAtWork]);

  if (!playing) {
    return (
      <>
        <PresentBar />
        <ShortcutsHelp />
        {writing !== undefined && draft ? <Author id={writing} lesson={draft} /> : <CoursePage course={course} />}
      </>
    );
  }
  const { visit, entries, index } = playing;
  const back = t(draft ? 'backToEditing' : 'back');
  return (
    <PlayerContext value={player}>
      <EntryRunner
        key={visit.key}
        visit={visit}
        navigation={<Navigation back={[back, stopPlaying]} index={index} total={entries.length} />}
        onward={
          writing !== undefined && draft ? (
            <RecordSolution id={writing} lesson={draft} />
          ) : (
            <Onward next={entries[index + 1]} onClick={() => play(entries, index + 1)} />
          )
        }
      />
      <ShortcutsHelp />
    </PlayerContext>
  );
}
