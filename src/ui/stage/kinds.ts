import type { WorkloadStatus } from '../../scenario/frame';

/** As kubectl takes it: `deployment/web`. */
export function resourceName({ kind, name }: { kind: string; name: string }): string {
  return `${kind.toLowerCase()}/${name}`;
}

/** Without its registry and path, and with a digest cut short: `nginx:1.28`, `nginx@594ceea`. */
export function shortImage(image: string): string {
  return image.slice(image.lastIndexOf('/') + 1).replace(/@\w+:(\w{7})\w*$/, '@$1');
}

/** Between its runs a CronJob waits, but that is how it should be, and calls for no warning. */
export function shownState({ kind, state, paused }: WorkloadStatus): WorkloadStatus['state'] {
  return kind === 'CronJob' && state === 'waiting' && !paused ? 'complete' : state;
}
