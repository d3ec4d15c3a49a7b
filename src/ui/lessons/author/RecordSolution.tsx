import type { ReactNode } from 'react';
import type { Lesson, Solution } from '../../../lessons/lesson';
import { authorMessages } from '../../../locales/en/lessonAuthor';
import { useMessages } from '../../../locales/useMessages';
import { askLessons } from '../../../state/lessonClient';
import { shelve } from '../../../state/lessonShelf';
import { usePlayer } from '../../../state/playerContext';
import { Button } from '../../widgets/Button';
import { toast } from '../../widgets/toast';
import { stopPlaying } from '../place';
import { describeRefusal } from '../wording';

/** A teacher writes a solution by solving the lesson. */
export function RecordSolution({ id, lesson }: { id: string; lesson: Lesson }): ReactNode {
  const t = useMessages(authorMessages);
  const player = usePlayer();
  const { task } = lesson;
  if (!task) return null;
  const record = async (): Promise<void> => {
    const { value: solution, problems } = await askLessons<Solution>((api) =>
      api.solutionFrom(lesson, player.state.scenario),
    );
    if (!solution) return toast({ tone: 'bad', text: describeRefusal(problems) });
    shelve(id, { ...lesson, task: { ...task, solution } });
    stopPlaying();
  };
  return (
    <Button variant="primary" onClick={() => void record()}>
      {t('recordSolution')}
    </Button>
  );
}
