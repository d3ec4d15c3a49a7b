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

export function parseImage(image: string): ImageName {
  const [named = '', digest] = image.split('@');
  const tagAt = named.lastIndexOf(':');
  const tag = tagAt > named.lastIndexOf('/') ? named.slice(tagAt + 1) : undefined;
  const parts = (tag === undefined ? named : named.slice(0, tagAt)).split('/');
  const registry = parts.length > 1 && /[.:]|^localhost$/.test(parts[0] ?? '') ? parts.shift() : 'docker.io';
  if (registry === 'docker.io' && parts.length === 1) parts.unshift('library');
  const path = parts.join('/');

  let fault: string | undefined;
  if (path !== path.toLowerCase()) fault = `invalid reference format: repository name (${path}) must be lowercase`;
  else if (!parts.every((part) => PATH_PART.test(part)) || !TAG.test(tag ?? 'latest'))
    fault = 'invalid reference format';
  return {
    full: `${registry}/${path}${digest ? `@${digest}` : `:${tag ?? 'latest'}`}`,
    short: parts.at(-1) ?? '',
    id: `${registry}/${path}@${digest ?? `sha256:${hexDigits(hashText(image), 64)}`}`,
    fault,
  };
}

export function notFoundMessage({ full }: ImageName): string {
  return `rpc error: code = NotFound desc = failed to pull and unpack image "${full}": failed to resolve reference "${full}": ${full}: not found`;
}
