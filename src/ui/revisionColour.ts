const COLOURS = 6;

/** The token of a revision's colour. Pods with no owner have no revision. */
export function revisionToken(colour: number | undefined): string {
  return `--revision-${colour === undefined ? 'none' : colour % COLOURS}`;
}

export function revisionColour(colour: number | undefined): string {
  return `var(${revisionToken(colour)})`;
}
