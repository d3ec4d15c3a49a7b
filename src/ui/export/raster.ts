import type { Snapshot } from './snapshot/snapshot';

export function pictureAddress({ svg }: Snapshot): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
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

export async function paintOn(canvas: Canvas, picture: Snapshot): Promise<Canvas> {
  const image = Object.assign(new Image(), { src: pictureAddress(picture) });
  await image.decode();
  canvas.drawImage(image, 0, 0);
  return canvas;
}
