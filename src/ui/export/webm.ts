import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from 'mediabunny';
import { translator } from '../../locales/catalogue';
import { exportMessages } from '../../locales/en/export';
import type { Film } from './film';
import type { Canvas } from './raster';

const t = translator(exportMessages);

export async function webmFilm({ canvas }: Canvas): Promise<Film> {
  const codec = await getFirstEncodableVideoCodec(['vp9', 'vp8'], { width: canvas.width, height: canvas.height });
  if (!codec) throw new Error(t('noVideo'));
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate: QUALITY_HIGH });
  output.addVideoTrack(source);
  await output.start();
  let atMs = 0;
  return {
    async add(lastsMs) {
      await source.add(atMs / 1000, lastsMs / 1000);
      atMs += lastsMs;
    },
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer ?? ''], { type: 'video/webm' });
    },
    cancel: () => output.cancel(),
  };
}
