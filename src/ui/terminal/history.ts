const KEPT = 1_000;

/** Earlier commands, for the arrow keys. It is not stored, because commands can hold secrets. */
export class History {
  private readonly entries: string[] = [];
  /** Counted back from the newest. 0 is the line that was being typed. */
  private position = 0;
  private typed = '';

  add(command: string): void {
    if (command !== this.entries.at(-1)) this.entries.push(command);
    if (this.entries.length > KEPT) this.entries.shift();
    this.rewind();
  }

  rewind(): void {
    this.position = 0;
  }

  /** The entry before (1) or after (-1) the one shown. */
  step(direction: 1 | -1, shown: string): string {
    if (this.position === 0) this.typed = shown;
    this.position = Math.max(0, Math.min(this.entries.length, this.position + direction));
    return this.position === 0 ? this.typed : (this.entries.at(-this.position) ?? '');
  }

  /** The next older entry that holds what had been typed. */
  search(shown: string): string {
    if (this.position === 0) this.typed = shown;
    const older = this.entries.slice(0, this.entries.length - this.position);
    const index = older.findLastIndex((entry) => entry.includes(this.typed));
    if (index >= 0) this.position = this.entries.length - index;
    return older[index] ?? shown;
  }
}
