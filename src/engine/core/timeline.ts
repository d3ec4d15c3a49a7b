/** A value over simulated time. Each record holds until the next; of several in one millisecond the last stays. */
export class Timeline<T> {
  readonly timesMs: number[] = [];
  readonly values: T[] = [];

  get latest(): T | undefined {
    return this.values.at(-1);
  }

  record(atMs: number, value: T): void {
    const last = this.timesMs.length - 1;
    if (last >= 0 && this.timesMs[last] === atMs) {
      this.values[last] = value;
    } else {
      this.timesMs.push(atMs);
      this.values.push(value);
    }
  }

  /** The index of the record in force at a time, or -1 before the first. */
  indexAt(atMs: number): number {
    let low = 0;
    let high = this.timesMs.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.timesMs[middle] ?? Infinity) <= atMs) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  at(atMs: number): T | undefined {
    const index = this.indexAt(atMs);
    return index < 0 ? undefined : this.values[index];
  }

  /** Drops what is no longer in force at a time, and says how many records went. */
  forgetBefore(atMs: number): number {
    const stale = Math.max(0, this.indexAt(atMs));
    if (stale > 0) {
      this.timesMs.splice(0, stale);
      this.values.splice(0, stale);
    }
    return stale;
  }
}
