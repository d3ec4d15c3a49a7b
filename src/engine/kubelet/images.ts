import { hashText, hexDigits } from '../core/random';

export interface ImageName {
  /** With the registry and tag that the runtime assumes: `nginx` is `docker.io/library/nginx:latest`. */
  full: string;
  /** The last part of its path. */
  short: string;
  id: string;
  /** Why it is not a valid name, if it is not. */
  fault: string | undefined;
}

const PATH_PART = /^[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*$/;
const TAG = /^\w[\w.-]{0,127}$/;

/** An image as it is written: `repository[:tag][@digest]`. A colon before the last slash is a registry's port. */
export function splitImage(image: string): { repository: string; tag?: string; digest?: string } {
  const [named = '', digest] = image.split('@');
  const tagAt = named.lastIndexOf(':');
  return tagAt > named.lastIndexOf('/')
    ? { repository: named.slice(0, tagAt), tag: named.slice(tagAt + 1), digest }
    : { repository: named, digest };
}

export function parseImage(image: string): ImageName {
  const { repository, tag = 'latest', digest } = splitImage(image);
  const parts = repository.split('/');
  const registry = parts.length > 1 && /[.:]|^localhost$/.test(parts[0] ?? '') ? parts.shift() : 'docker.io';
  if (registry === 'docker.io' && parts.length === 1) parts.unshift('library');
  const path = parts.join('/');

  let fault: string | undefined;
  if (path !== path.toLowerCase()) fault = `invalid reference format: repository name (${path}) must be lowercase`;
  else if (!parts.every((part) => PATH_PART.test(part)) || !TAG.test(tag)) fault = 'invalid reference format';
  return {
    full: `${registry}/${path}${digest ? `@${digest}` : `:${tag}`}`,
    short: parts.at(-1) ?? '',
    id: `${registry}/${path}@${digest ?? `sha256:${hexDigits(hashText(image), 64)}`}`,
    fault,
  };
}

export function notFoundMessage({ full }: ImageName): string {
  return `rpc error: code = NotFound desc = failed to pull and unpack image "${full}": failed to resolve reference "${full}": ${full}: not found`;
}
