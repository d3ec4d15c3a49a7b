import { createStore } from 'zustand/vanilla';
import type { Changes, Result, Subject } from '../experiments/figures';
import { askWorker, POOL, type PoolWorker } from './experimentPool';

/** The page redraws this often while results come in, which leaves the processor to the workers. */
const PUBLISH_EVERY_MS = 120;
const LARGEST_BATCH = 32;

export interface ResultsState {
  /** A new function each time that there are more results. */
  resultOf: (changes: Changes) => Result | undefined;
  /** Nothing more is run until it is resumed. */
  halted?: 'cancelled' | 'failed';
}

const keyOf = (changes: Changes): string => JSON.stringify(changes);

/** The what-ifs of one scenario, run on the pool. Each is run once, whichever sweep or search asks for it. */
export class WhatIfResults {
  readonly store = createStore<ResultsState>(() => ({ resultOf: (changes) => this.known.get(keyOf(changes)) }));
  private readonly known = new Map<string, Result>();
  private readonly working = new Set<PoolWorker>();
  private readonly underWay = new Set<string>();
  private wanted = new Map<string, Changes>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly subject: Subject) {}

  /** Takes the place of whatever was wanted before. */
  want(cells: readonly Changes[]): void {
    this.wanted = new Map(cells.map((cell) => [keyOf(cell), cell]));
    for (const key of this.wanted.keys()) if (this.known.has(key)) this.wanted.delete(key);
    this.dealOut();
  }

  cancel(): void {
    this.store.setState({ halted: 'cancelled' });
  }

  resume(): void {
    this.store.setState({ halted: undefined });
    this.dealOut();
  }

  private dealOut(): void {
    if (this.store.getState().halted) return;
    const size = Math.min(LARGEST_BATCH, Math.ceil(this.wanted.size / POOL.length));
    for (const worker of POOL.filter((each) => !this.working.has(each))) {
      const batch = [...this.wanted].filter(([key]) => !this.underWay.has(key)).slice(0, size);
      if (batch.length > 0) void this.run(worker, batch);
    }
  }

  private async run(worker: PoolWorker, batch: [string, Changes][]): Promise<void> {
    this.working.add(worker);
    for (const [key] of batch) this.underWay.add(key);
    const cells = batch.map(([, cell]) => cell);
    const results = await askWorker(worker, (api) => api.runSome(this.subject, cells));
    this.working.delete(worker);
    for (const [index, [key]] of batch.entries()) {
      this.underWay.delete(key);
      const result = results?.[index];
      if (!result) continue;
      this.known.set(key, result);
      this.wanted.delete(key);
    }
    if (!results) this.store.setState({ halted: 'failed' });
    this.dealOut();
    if (this.working.size === 0) this.publish();
    else this.timer ??= setTimeout(() => this.publish(), PUBLISH_EVERY_MS);
  }

  private publish(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.store.setState({ resultOf: (changes) => this.known.get(keyOf(changes)) });
  }
}

/** Only the latest scenario's are kept: it is the one that the user comes back to. */
let latest: (Subject & { results: WhatIfResults }) | undefined;

export function resultsOf({ scenario, focus }: Subject): WhatIfResults {
  if (latest?.scenario !== scenario || latest.focus !== focus)
    latest = { scenario, focus, results: new WhatIfResults({ scenario, focus }) };
  return latest.results;
}
