/** Anything shorter would be found everywhere, and tells nothing where it stands alone. */
export const SHORTEST_COPY = 4;
/** From this length on, a value is looked for inside longer words too. */
export const DISTINCTIVE = 8;

const isInWord = (character: string): boolean => /[A-Za-z\d]/.test(character);

/** Finds thousands of values in one pass over a text, where a search for each would take as many passes. */
export class CopyFinder {
  /** For the first characters of each copy, the lengths of those that begin so, longest first. */
  private readonly lengths = new Map<string, number[]>();

  constructor(private readonly placeholders: ReadonlyMap<string, string>) {
    for (const copy of [...placeholders.keys()].sort((a, b) => b.length - a.length)) {
      const start = copy.slice(0, SHORTEST_COPY);
      const lengths = this.lengths.get(start) ?? [];
      if (lengths.at(-1) !== copy.length) lengths.push(copy.length);
      this.lengths.set(start, lengths);
    }
  }

  /** Of two copies that overlap, both are replaced, so that no end of either is left. */
  replace(text: string): string {
    if (this.placeholders.size === 0) return text;
    let written = '';
    let end = 0;
    for (let at = 0; at + SHORTEST_COPY <= text.length; at++) {
      const copy = this.longestAt(text, at);
      if (!copy || at + copy.length <= end) continue;
      written += text.slice(end, at) + this.placeholders.get(copy);
      end = at + copy.length;
    }
    return written + text.slice(end);
  }

  private longestAt(text: string, at: number): string | undefined {
    for (const length of this.lengths.get(text.slice(at, at + SHORTEST_COPY)) ?? []) {
      if (at + length > text.length) continue;
      const copy = text.slice(at, at + length);
      if (!this.placeholders.has(copy)) continue;
      if (length >= DISTINCTIVE || !(isInWord(text.charAt(at - 1)) || isInWord(text.charAt(at + length)))) return copy;
    }
    return undefined;
  }
}
