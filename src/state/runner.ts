import type { Edit } from '../scenario/edit/edits';
import type { Scenario } from '../scenario/scenario';
import type { Moment, Update } from '../worker/engineApi';
import { type EngineClient, EngineStopped } from './engineClient';

/** `failed`: the engine threw, or its worker died twice over. Nothing was changed. */
export type EditResult = Update | { status: 'failed'; message: string };

export interface Job {
  /** Called when its turn comes, so that it builds on the jobs before it. */
  prepare(): { scenario: Scenario; edits?: Edit[]; atMs?: number };
  finish(result: EditResult): void;
  /** A job takes the place of a waiting one with the same slot, just before it. */
  slot?: string;
}

interface Waiting {
  job: Job;
  resolvers: ((result: EditResult) => void)[];
}

/** Sends one player's updates to the worker, one at a time. */
export class Runner {
  private readonly queue: Waiting[] = [];
  private working = false;

  constructor(
    private readonly engine: EngineClient,
    private readonly moment: () => Moment,
    private readonly onBusy: (busy: boolean) => void,
  ) {}

  run(job: Job): Promise<EditResult> {
    return new Promise((resolve) => {
      const last = this.queue.at(-1);
      const replaced = job.slot !== undefined && last?.job.slot === job.slot ? this.queue.pop() : undefined;
      this.queue.push({ job, resolvers: [...(replaced?.resolvers ?? []), resolve] });
      if (this.working) this.engine.call((engine) => engine.cancel(this.moment().key)).catch(() => undefined);
      else void this.work();
    });
  }

  private async work(): Promise<void> {
    this.onBusy((this.working = true));
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      const result = await this.send(next.job.prepare(), 1);
      next.job.finish(result);
      for (const resolve of next.resolvers) resolve(result);
    }
    this.onBusy((this.working = false));
  }

  private async send(request: ReturnType<Job['prepare']>, retries: number): Promise<EditResult> {
    try {
      return await this.engine.call<Update>((engine) => engine.update({ ...this.moment(), ...request }));
    } catch (error) {
      if (error instanceof EngineStopped && retries > 0) return this.send(request, retries - 1);
      return { status: 'failed', message: error instanceof Error ? error.message : String(error) };
    }
  }
}
