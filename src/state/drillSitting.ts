import { createStore } from 'zustand/vanilla';
import type { DrillId } from '../lessons/course/ids';
import { drawDrill } from '../lessons/drills/drills';
import type { Grade } from '../lessons/grade/grader';
import { askLessons } from './lessonClient';
import { LessonSession, type SessionOptions } from './lessonSession';
import type { Player } from './player';
import type { DrillRecord } from './progress';

export interface DrillResult {
  /** Missing if what was handed in cannot run. */
  grade: Grade | undefined;
  seconds: number;
}

interface SittingOptions extends Pick<SessionOptions, 'earlier' | 'keep'> {
  record: (record: DrillRecord) => void;
}

/** One go at a drill: a session that is graded once, and a clock in real time. One that is resumed goes on from its last time. */
export class DrillSitting {
  readonly store = createStore<{ result?: DrillResult }>(() => ({}));
  readonly session: LessonSession;
  private readonly startedAtMs: number;

  constructor(
    player: Player,
    readonly id: DrillId,
    readonly seed: number,
    private readonly options: SittingOptions,
  ) {
    const { earlier, keep } = options;
    this.startedAtMs = Date.now() - 1000 * (earlier?.drill?.seconds ?? 0);
    this.session = new LessonSession(player, drawDrill(id, seed), {
      isDrill: true,
      earlier,
      keep: (attempt) => {
        if (attempt && !this.store.getState().result) keep?.({ ...attempt, drill: { seed, seconds: this.seconds } });
      },
    });
  }

  get seconds(): number {
    return Math.floor((Date.now() - this.startedAtMs) / 1000);
  }

  async handIn(): Promise<void> {
    const { seconds, seed } = this;
    const { lesson, player } = this.session;
    const { value: grade } = await askLessons<Grade>((api) => api.grade(lesson, player.state.scenario));
    this.store.setState({ result: { grade, seconds } });
    this.options.keep?.(undefined);
    if (grade) this.options.record({ passed: passedChecks(grade), checks: grade.goals.length, seconds, seed });
  }
}

export function passedChecks(grade: Grade | undefined): number {
  return grade?.dodges.length === 0 ? grade.goals.filter(({ met }) => met).length : 0;
}
