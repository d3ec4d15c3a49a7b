import { splitImage } from '../../engine/kubelet/images';
import { type AppRule, behaviourOf } from '../../engine/world';

/** The last number of the version goes up: `1.27` to `1.28`, `v1.9.0-alpine3.20` to `v1.9.1-alpine3.20`, `latest` to `v2`. */
function nextTag(tag: string): string {
  const version = /^(\D{0,20}(?:\d{1,12}\.)*)(\d{1,12})(?![\da-f]{4})(.*)$/s.exec(tag);
  if (!version || tag.includes('no-such')) return 'v2';
  const [, head, last = '', tail] = version;
  return `${head}${String(Number(last) + 1).padStart(last.length, '0')}${tail}`;
}

/** The next version of an image that is not `taken`, and that the registry has if it has the repository at all. */
export function nextImage(image: string, apps: readonly AppRule[], taken: ReadonlySet<string> = new Set()): string {
  // A digest pins one version, so it is left behind.
  const { repository, tag = '' } = splitImage(image);
  const pullable = !behaviourOf(apps, `${repository}:any-tag`).missing;
  let next = nextTag(tag);
  for (let tries = 0; tries < apps.length + taken.size; tries++) {
    const candidate = `${repository}:${next}`;
    if (!taken.has(candidate) && !(pullable && behaviourOf(apps, candidate).missing)) break;
    next = nextTag(next);
  }
  return `${repository}:${next}`;
}
