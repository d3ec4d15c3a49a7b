import type { Timing } from '../timing';
import type { Clock, Timer } from './clock';
import type { Entry } from './entry';

/** A controller's inbox: an object that is added many times before its turn is looked at once. */
export class WorkQueue<E extends Entry> {
  private waiting = new Set<E>();
  private timer: Timer | undefined = undefined;
  private readonly alarms = new Map<E, Timer>();

  constructor(
    private readonly cluster: { clock: Clock; timing: Timing },
    private readonly sync: (entry: E) => void,
  ) {}

  readonly add = (entry: E): void => {
    const { clock, timing } = this.cluster;
    this.waiting.add(entry);
    if (this.timer) clock.share(this.timer);
    else this.timer = clock.after(timing.controllerMs, this.drain);
  };

  /** Looks at the object again at a time, unless it is already due earlier. */
  addAt(entry: E, atMs: number, routine?: boolean): void {
    const { clock } = this.cluster;
    const alarm = this.alarms.get(entry);
    if (alarm && alarm.atMs <= atMs) return routine ? undefined : clock.share(alarm);
    clock.cancel(alarm);
    const ring = (): void => {
      this.alarms.delete(entry);
      this.add(entry);
    };
    this.alarms.set(entry, clock.at(atMs, ring, routine));
  }

  cancelAlarm(entry: E): void {
    this.cluster.clock.cancel(this.alarms.get(entry));
    this.alarms.delete(entry);
  }

  private readonly drain = (): void => {
    const entries = this.waiting;
    this.waiting = new Set();
    this.timer = undefined;
    for (const entry of entries) {
      if (entry.removed) this.cancelAlarm(entry);
      else this.sync(entry);
    }
  };
}
