/** A link comes from a stranger, and through programs that wrap, shorten and punctuate it. */
import { Inflate, strToU8 } from 'fflate';
import { isJsonObject } from '../kube/json';
import { checkLimit, LimitError, type LimitName, LIMITS } from '../kube/limits';
import type { Json } from '../kube/types';
import { DICTIONARY_V1 } from './dictionary';
import { CHECKSUM_DIGITS, checksum, LINK_VERSION } from './linkFormat';
import type { Shared, SharedView } from './shared';

type LinkProblem = { code: 'cutOff' | 'damaged' | 'newer' } | { code: 'pastLimit'; limit: LimitName };
export type Unpacked = { shared: Shared; problem?: never } | { shared?: never; problem: LinkProblem };

/** Deflate grows at most about a thousandfold, so the limit is noticed within a few megabytes of being passed. */
const SLICE_BYTES = 4_096;

/** `fragment` is what follows the `#`. Never throws. */
export function unpackLink(fragment: string): Unpacked {
  const text = fragment.replaceAll(/\s|%20|%0[AD]/gi, '');
  const [read = '', version, data = '', check = ''] = /^v(\d*)\.?([\w-]*)\.?([\da-f]{0,8})/.exec(text) ?? [];
  if (Number(version) > LINK_VERSION) return { problem: { code: 'newer' } };
  const endsEarly = check.length < CHECKSUM_DIGITS && !/\w/.test(text.slice(read.length).replaceAll(/%\w\w/g, ''));
  if (endsEarly) return { problem: { code: 'cutOff' } };
  if (check !== checksum(data)) return { problem: { code: 'damaged' } };
  try {
    const content: Json = JSON.parse(inflate(data));
    checkNesting(content, 0);
    if (!isJsonObject(content) || typeof content.kind !== 'string') return { problem: { code: 'damaged' } };
    return { shared: { kind: content.kind, document: content.document, view: readView(content.view) } };
  } catch (error) {
    return { problem: error instanceof LimitError ? { code: 'pastLimit', limit: error.limit } : { code: 'damaged' } };
  }
}

function inflate(data: string): string {
  const packed = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  const stream = new Inflate({ dictionary: DICTIONARY_V1 }, (chunk) => {
    checkLimit('linkBytes', (bytes += chunk.length));
    text += decoder.decode(chunk, { stream: true });
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  }
  return text;
}

function checkNesting(value: Json | undefined, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  checkLimit('nesting', depth);
  for (const item of Object.values(value)) checkNesting(item, depth + 1);
}

/** A view is a convenience, so a field that makes no sense is dropped and the link still opens. */
function readView(view: Json | undefined): SharedView {
  if (!isJsonObject(view)) return {};
  const number = (value: unknown, min: number, max: number): number | undefined =>
    typeof value === 'number' && value >= min && value <= max ? value : undefined;
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  return {
    atMs: number(view.atMs, 0, LIMITS.simulatedDays * 86_400_000),
    speed: number(view.speed, 0.25, 60),
    paused: view.paused === true || undefined,
    hideFuture: view.hideFuture === true || undefined,
    focus: text(view.focus),
    picture: text(view.picture),
    pod: text(view.pod),
    drawer: text(view.drawer),
  };
}
