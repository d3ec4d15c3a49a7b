import { GIFEncoder, nearestColorIndex, type Palette, quantize } from 'gifenc';
import type { Film } from './film';
import type { Canvas } from './raster';

/** Flat areas keep their exact colour, or they would shimmer from frame to frame. The other places go to edges. */
const EXACT_COLOURS = 127;
const OTHER_COLOURS = 128;
const UNCHANGED = 0;
const KEEP_LAST_FRAME = 1;

const channels = (pixel: number): number[] => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** Only the pixels that differ from the frame before, which makes the file small and leaves them all the colours. */
function changes(pixels: Int32Array, before: Int32Array | undefined): { indexes: Uint8Array; palette: Palette } {
  const counts = new Map<number, number>();
  const changed: number[] = [];
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    if (pixel === before?.[at]) continue;
    changed.push(at);
    counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  const byUse = [...counts].sort(([, a], [, b]) => b - a).map(([pixel]) => pixel);
  const others = new Uint8Array(Int32Array.from(byUse.slice(EXACT_COLOURS)).buffer);
  const colours = [
    ...byUse.slice(0, EXACT_COLOURS).map(channels),
    ...(others.length > 0 ? quantize(others, OTHER_COLOURS) : []),
  ];
  const indexOf = new Map(byUse.map((pixel) => [pixel, 1 + nearestColorIndex(colours, channels(pixel))]));
  const indexes = new Uint8Array(pixels.length);
  for (const at of changed) indexes[at] = indexOf.get(pixels[at] ?? 0) ?? UNCHANGED;
  return { indexes, palette: [[0, 0, 0], ...colours] };
}

export function gifFilm(canvas: Canvas): Film {
  const { width, height } = canvas.canvas;
  const gif = GIFEncoder();
  let before: Int32Array | undefined;
  return {
    add(delay) {
      const pixels = new Int32Array(canvas.getImageData(0, 0, width, height).data.buffer);
      const { indexes, palette } = changes(pixels, before);
      gif.writeFrame(indexes, width, height, {
        palette,
        delay,
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: KEEP_LAST_FRAME,
      });
      before = pixels;
    },
    finish() {
      gif.finish();
      return new Blob([gif.bytes()], { type: 'image/gif' });
    },
  };
}
