import type { Timing } from '../timing';
import type { Clock, Timer } from './clock';
import type { Entry } from './entry';
import type { Store, Table } from './store';

/** Retries after this many failures, about 20 s, no longer keep a story open. */
const ROUTINE_RETRIES = 11;
const ADMISSION_KINDS = ['LimitRange', 'PriorityClass', 'ResourceQuota', 'ServiceAccount'];

/** A controller's inbox: an object that is added many times before its turn is looked at once. */
export class WorkQueue<E extends Entry> {
  private waiting = new Set<E>();
  private timer: Timer | undefined = undefined;
  private readonly alarms = new Map<E, Timer>();
  private readonly failures = new Map<E, number>();
  private watchesAdmission = false;

  constructor(
    private readonly cluster: { clock: Clock; store: Store; timing: Timing },
    private readonly sync: (entry: E) => void,
  ) {}

  readonly add = (entry: E): void => {
    const { clock, timing } = this.cluster;
    this.waiting.add(entry);
    if (this.timer) clock.share(this.timer);
    else this.timer = clock.after(timing.controllerMs, this.drain);
  };

  /** Adds every object of a kind that someone else writes. The controller's own status leaves the metadata as it was. */
  follow(table: Pick<Table<E>, 'watch'>): void {
    table.watch((entry, before) => {
      if (entry.removed || before?.metadata !== entry.object.metadata) this.add(entry);
    });
  }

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

  /** After a refused write a controller tries again in 5 ms, then twice as late each time, up to 1,000 s. */
  retryWhile(entry: E, refused: boolean): void {
    const failures = this.failures.get(entry) ?? 0;
    if (refused) {
      this.watchAdmission();
      this.failures.set(entry, failures + 1);
      this.addAt(entry, this.cluster.clock.nowMs + Math.min(5 * 2 ** failures, 1_000_000), failures > ROUTINE_RETRIES);
    } else if (failures > 0) {
      this.forget(entry);
    }
  }

  cancelAlarm(entry: E): void {
    this.cluster.clock.cancel(this.alarms.get(entry));
    this.alarms.delete(entry);
  }

  private forget(entry: E): void {
    this.failures.delete(entry);
    this.cancelAlarm(entry);
  }

  /** Nothing hurries a retry. But once the cause of a refusal may have gone, the story waits for it. */
  private watchAdmission(): void {
    if (this.watchesAdmission) return;
    this.watchesAdmission = true;
    const { clock, store } = this.cluster;
    for (const kind of ADMISSION_KINDS) {
      store.table(kind).watch(() => {
        for (const entry of this.failures.keys()) {
          const alarm = this.alarms.get(entry);
          if (alarm) clock.share(alarm);
        }
      });
    }
  }

  private readonly drain = (): void => {
    const entries = this.waiting;
    this.waiting = new Set();
    this.timer = undefined;
    for (const entry of entries) {
      if (entry.removed) this.forget(entry);
      else this.sync(entry);
    }
  };
}
