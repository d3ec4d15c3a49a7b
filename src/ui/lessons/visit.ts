import type { DrillId } from '../../lessons/course/ids';
import type { Lesson } from '../../lessons/lesson';
import { DrillSitting } from '../../state/drillSitting';
import { LessonSession, type SessionOptions } from '../../state/lessonSession';
import type { Player } from '../../state/player';
import type { LessonRecord, Progress } from '../../state/progress';
import { type Entry, progressId } from './entries';

interface VisitOptions extends Omit<SessionOptions, 'record' | 'isDrill'> {
  record?: (progress: Partial<Progress>) => void;
}

/** One opening of an entry. It holds what has been done, so that a look at another view loses nothing. */
export class Visit {
  private static count = 0;
  readonly key = ++Visit.count;
  private session?: LessonSession;
  private sitting?: DrillSitting;

  constructor(
    readonly entry: Entry,
    private readonly options: VisitOptions,
  ) {}

  sessionOn(player: Player, lesson: Lesson): LessonSession {
    const record = (made: LessonRecord): void => this.options.record?.({ lessons: { [progressId(this.entry)]: made } });
    return (this.session ??= new LessonSession(player, lesson, { ...this.options, record }));
  }

  /** Undefined until a paper has been chosen. */
  sittingOn(player: Player, id: DrillId): DrillSitting | undefined {
    const { earlier } = this.options;
    if (!this.sitting && earlier?.drill) this.sit(player, id, earlier.drill.seed, earlier);
    return this.sitting;
  }

  sit(player: Player, id: DrillId, seed: number, earlier?: VisitOptions['earlier']): void {
    const { record, keep } = this.options;
    this.sitting = new DrillSitting(player, id, seed, {
      earlier,
      keep,
      record: (made) => record?.({ drills: { [id]: made } }),
    });
  }
}
