const KEEP_MS = 60_000;

/** Hands the browser a file to save. */
export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** A title as the first part of a file's name: `a-rolling-update`. */
export function fileStem(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['rollout'];
  return words.join('-').slice(0, 60);
}
