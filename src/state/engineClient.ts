import { type Endpoint, type Remote, wrap } from 'comlink';
import type { EngineApi } from '../worker/engineApi';

export type Engine = Remote<EngineApi>;
export type EngineWorker = Endpoint & { terminate(): void };

/** The worker died, or was ended for hanging, before it answered. */
export class EngineStopped extends Error {}

const PATIENCE_MS = 10_000;

/** One worker, for any number of players. A dead or silent one is replaced at the next call. */
export class EngineClient<Api = EngineApi> {
  private running?: { worker: EngineWorker; engine: Remote<Api> };
  private readonly waiting = new Set<(error: Error) => void>();
  private readonly stopListeners = new Set<() => void>();
  private watchdog?: ReturnType<typeof setTimeout>;
  /** Doubles with each stop in a row, so that a slow machine gets there in the end. */
  private patienceMs = PATIENCE_MS;

  constructor(private readonly startWorker: () => EngineWorker) {}

  /** Starts the worker ahead of the first call, so that its download runs beside the page's own. */
  warmUp(): void {
    this.running ??= this.start();
  }

  call<T>(request: (engine: Remote<Api>) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const { engine } = (this.running ??= this.start());
      this.waiting.add(reject);
      if (this.waiting.size === 1) this.watch();
      void request(engine)
        .then(resolve, reject)
        .then(() => {
          this.waiting.delete(reject);
          this.watch();
        });
    });
  }

  /** A new worker has no runs: the listener must send its scenario again. */
  onStop(listener: () => void): () => void {
    this.stopListeners.add(listener);
    return () => this.stopListeners.delete(listener);
  }

  private start(): { worker: EngineWorker; engine: Remote<Api> } {
    const worker = this.startWorker();
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (this.running?.worker === worker) this.stop();
    });
    return { worker, engine: wrap<Api>(worker) };
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.waiting.size === 0) this.patienceMs = PATIENCE_MS;
    else this.watchdog = setTimeout(() => this.stop(), this.patienceMs);
  }

  private stop(): void {
    clearTimeout(this.watchdog);
    this.running?.worker.terminate();
    this.running = undefined;
    this.patienceMs *= 2;
    for (const reject of this.waiting) reject(new EngineStopped());
    this.waiting.clear();
    for (const listener of this.stopListeners) listener();
  }
}
