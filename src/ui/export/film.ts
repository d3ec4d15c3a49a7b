/** A run as a moving picture. It is made frame by frame, so a slow machine takes longer and drops nothing. */
import { timeAxis } from '../timeline/timeAxis';
import { type Canvas, canvasFor, paintEach } from './raster';
import type { Snapshot } from './snapshot/snapshot';
import type { Studio } from './studio';

/** Takes what is on a canvas as its next frame. */
export interface Film {
  add(lastsMs: number): Promise<void> | void;
  finish(): Promise<Blob> | Blob;
  cancel?(): Promise<void>;
}

/** A GIF counts time in hundredths of a second. */
const FORMATS = {
  GIF: { frameMs: 80, start: async (canvas: Canvas) => (await import('./gif')).gifFilm(canvas) },
  WebM: { frameMs: 50, start: async (canvas: Canvas) => (await import('./webm')).webmFilm(canvas) },
};

export type FilmFormat = keyof typeof FORMATS;

/** The end stays for a moment before it all begins again. */
const HOLD_MS = 1_500;
/** The height is found by looking at this many moments, because a long Why line or another lane can add to it. */
const TRIAL_MOMENTS = 24;
const FRAMES_PAINTED_TOGETHER = 10;

interface FilmOptions {
  format: FilmFormat;
  lengthMs: number;
  scale: number;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

export async function makeFilm(
  studio: Studio,
  { format, lengthMs, scale, signal, onProgress }: FilmOptions,
): Promise<Blob> {
  const { frameMs, start } = FORMATS[format];
  const { startMs, endMs, idle } = studio.track;
  // Along the charts' own axis, so that idle stretches are hurried through and the playhead moves evenly.
  const axis = timeAxis(startMs, endMs, idle);
  for (let trial = 0; trial <= TRIAL_MOMENTS; trial++) {
    signal.throwIfAborted();
    await studio.seek(axis.toMs(trial / TRIAL_MOMENTS));
    studio.keepHeight();
  }
  await studio.seek(startMs);
  const canvas = canvasFor(studio.shoot(), scale);
  const film = await start(canvas);
  const frames = Math.round((lengthMs - HOLD_MS) / frameMs);
  const held = Math.round(HOLD_MS / frameMs);
  const unpainted: Snapshot[] = [];
  try {
    for (let frame = 0; frame <= frames; frame++) {
      signal.throwIfAborted();
      await studio.seek(axis.toMs(frame / frames));
      unpainted.push(studio.shoot(frame < frames ? frameMs : undefined));
      if (unpainted.length === FRAMES_PAINTED_TOGETHER || frame === frames)
        await paintEach(canvas, unpainted.splice(0), () => film.add(frameMs));
      onProgress(frame / frames);
    }
    // Video players ignore how long a last frame lasts, so it is added once more.
    await film.add(held * frameMs);
    await film.add(frameMs);
  } catch (error) {
    await film.cancel?.();
    throw error;
  }
  return film.finish();
}
