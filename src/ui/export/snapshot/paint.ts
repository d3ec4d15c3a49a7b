import type { Attributes } from './markup';

/** For asking the browser about colours and fonts. */
export const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

const channels = new Map<string, number[]>();

function channelsOf(colour: string): number[] {
  let found = channels.get(colour);
  if (!found && probe) {
    probe.clearRect(0, 0, 1, 1);
    probe.fillStyle = colour;
    probe.fillRect(0, 0, 1, 1);
    channels.set(colour, (found = [...probe.getImageData(0, 0, 1, 1).data]));
  }
  return found ?? [];
}

/** A computed colour as plain hex and an opacity, which every program that reads SVG knows. Undefined if it is clear. */
export function paint(part: 'fill' | 'stroke', colour: string): Attributes | undefined {
  const [red = 0, green = 0, blue = 0, alpha = 0] = colour === 'none' ? [] : channelsOf(colour);
  if (alpha === 0) return undefined;
  const hex = ((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0');
  return { [part]: `#${hex}`, [`${part}-opacity`]: alpha === 255 ? undefined : alpha / 255 };
}

/** A computed length, of which a percentage is a share of `wholePx`. */
export function pixels(length: string | undefined, wholePx = 0): number {
  const amount = Number.parseFloat(length ?? '') || 0;
  return length?.endsWith('%') ? (amount * wholePx) / 100 : amount;
}
