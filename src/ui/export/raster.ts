import type { Snapshot } from './snapshot/snapshot';
import { svgFile } from './snapshot/svgFile';

export function pictureAddress(pictures: readonly Snapshot[]): string {
  return `data:image/svg+xml,${encodeURIComponent(svgFile(pictures))}`;
}

export type Canvas = OffscreenCanvasRenderingContext2D;

/** Its sides are even, as video wants them. */
export function canvasFor({ widthPx, heightPx }: Snapshot, scale: number): Canvas {
  const even = (lengthPx: number): number => 2 * Math.floor((lengthPx * scale) / 2);
  const canvas = new OffscreenCanvas(even(widthPx), even(heightPx)).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('No canvas');
  canvas.scale(scale, scale);
  return canvas;
}

/** Paints each in turn, and calls back while it is on the canvas. They are one image, since each image unpacks the fonts anew. */
export async function paintEach(
  canvas: Canvas,
  pictures: readonly Snapshot[],
  onPainted?: () => Promise<void> | void,
): Promise<void> {
  const image = Object.assign(new Image(), { src: pictureAddress(pictures) });
  await image.decode();
  let topPx = 0;
  for (const { widthPx, heightPx } of pictures) {
    canvas.drawImage(image, 0, topPx, widthPx, heightPx, 0, 0, widthPx, heightPx);
    topPx += heightPx;
    await onPainted?.();
  }
}

export async function pngFile(picture: Snapshot, scale: number): Promise<Blob> {
  const canvas = canvasFor(picture, scale);
  await paintEach(canvas, [picture]);
  return canvas.canvas.convertToBlob();
}
