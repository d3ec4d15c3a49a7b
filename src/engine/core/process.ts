import type { Clock, Timer } from './clock';
import type { Store } from './store';

/** A process sleeps until one of these comes: the time is up, or an object of one of the kinds is written. */
export interface Wakeup {
  afterMs?: number;
  onChange?: readonly string[];
}

/** Work that takes simulated time, such as a kubectl command. It yields whenever it has to wait. */
export type Process<Result = number> = Generator<Wakeup, Result, void>;

/** The exit code of a command that Ctrl+C ended. */
export const INTERRUPTED = 130;

/** Runs a process on the cluster's clock, starting at once. */
export class RunningProcess {
  exitCode: number | undefined = undefined;
  private timer: Timer | undefined = undefined;
  private unwatch: (() => void)[] = [];

  constructor(
    private readonly cluster: { clock: Clock; store: Store },
    private readonly process: Process,
    private readonly onExit?: (exitCode: number) => void,
  ) {
    this.resume();
  }

  /** Ends it as Ctrl+C would. Its `finally` blocks run. */
  interrupt(): void {
    if (this.exitCode !== undefined) return;
    this.stopWaiting();
    this.process.return(INTERRUPTED);
    this.exit(INTERRUPTED);
  }

  private readonly resume = (): void => {
    this.stopWaiting();
    const next = this.process.next();
    if (next.done) return this.exit(next.value);
    const { clock, store } = this.cluster;
    const { afterMs, onChange = [] } = next.value;
    if (afterMs !== undefined && Number.isFinite(afterMs)) this.timer = clock.after(afterMs, this.resume, false);
    this.unwatch = onChange.map((kind) => store.table(kind).watch(this.wake));
  };

  /** Through the clock, so that the process never runs in the middle of a controller's pass. */
  private readonly wake = (): void => {
    this.stopWaiting();
    this.timer = this.cluster.clock.after(0, this.resume);
  };

  private stopWaiting(): void {
    this.cluster.clock.cancel(this.timer);
    for (const unwatch of this.unwatch.splice(0)) unwatch();
  }

  private exit(exitCode: number): void {
    this.exitCode = exitCode;
    this.onExit?.(exitCode);
  }
}
