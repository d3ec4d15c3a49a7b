import type { DrillId } from '../../lessons/course/ids';
import type { Lesson } from '../../lessons/lesson';
import { DrillSitting } from '../../state/drillSitting';
import { LessonSession, type SessionOptions } from '../../state/lessonSession';
import type { Player } from '../../state/player';
import type { LessonRecord, Progress } from '../../state/progress';
import { type Entry, progressId } from './entries';

/** One opening of an entry. It holds what has been done, so that a look at another view loses nothing. */
export class Visit {
  private static count = 0;
  readonly key = ++Visit.count;
  private session?: LessonSession;
  sitting?: DrillSitting;

  constructor(
    readonly entry: Entry,
    private readonly record: (progress: Partial<Progress>) => void = () => undefined,
    private readonly playing: Pick<SessionOptions, 'hideFuture' | 'autoplay'> = {},
  ) {}

  sessionOn(player: Player, lesson: Lesson): LessonSession {
    const record = (made: LessonRecord): void => this.record({ lessons: { [progressId(this.entry)]: made } });
    return (this.session ??= new LessonSession(player, lesson, { ...this.playing, record }));
  }

  sit(player: Player, id: DrillId, seed: number): void {
    this.sitting = new DrillSitting(player, id, seed, (record) => this.record({ drills: { [id]: record } }));
  }
}
