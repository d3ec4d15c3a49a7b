import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { button } from './playground';
import { linkTo, openShare, saved } from './sharePage';

const MARKUP = '</text><script>x()</script>';

async function openPictures(page: Page, link = linkTo({}, { atMs: 13_000, paused: true })): Promise<Locator> {
  await page.goto(`./${link}`);
  const dialog = await openShare(page, 'Pictures');
  await expect(button(page, 'Save as PNG')).toBeEnabled();
  return dialog;
}

/** For the first and the last frame of a picture: how many pixels have the colour of the old revision, and of the new. */
function revisionPixels(page: Page, bytes: Buffer, type: string): Promise<{ frames: number; ends: number[][] }> {
  return page.evaluate(
    async ({ base64, type }) => {
      const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0)) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = decoder.tracks.selectedTrack?.frameCount ?? 0;
      const ends: number[][] = [];
      for (const frameIndex of [0, frames - 1]) {
        const { image } = await decoder.decode({ frameIndex });
        const canvas = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
        canvas?.drawImage(image, 0, 0);
        const pixels = new DataView(
          canvas?.getImageData(0, 0, image.displayWidth, image.displayHeight).data.buffer ?? new ArrayBuffer(0),
        );
        const count = (token: string): number => {
          const rgba = Number(`0x${getComputedStyle(document.body).getPropertyValue(token).slice(1)}ff`);
          return Array.from({ length: pixels.byteLength / 4 }).filter((_, at) => pixels.getUint32(4 * at) === rgba)
            .length;
        };
        ends.push([count('--revision-0'), count('--revision-1')]);
      }
      return { frames, ends };
    },
    { base64: bytes.toString('base64'), type },
  );
}

test('the frame at the playhead is saved as PNG, and as SVG with real text', async ({ page }) => {
  await openPictures(page, linkTo({ title: `${MARKUP}\u001b[2J` }, { atMs: 13_000, paused: true }));
  await expectAccessible(page);
  const { ends } = await revisionPixels(page, (await saved(button(page, 'Save as PNG'))).bytes, 'image/png');
  expect(Math.min(...ends.flat())).toBeGreaterThan(5_000);

  const { text } = await saved(button(page, 'Save as SVG'));
  const svg = await page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, 'image/svg+xml');
    const words = [...parsed.querySelectorAll('text')].map((line) => line.textContent).join('\n');
    return { words, foreign: parsed.querySelectorAll('parsererror, script, foreignObject, image').length };
  }, text);
  expect(svg.foreign).toBe(0);
  for (const words of ['New · revision 2', 'Why is it waiting?', '13.0\u00a0s', MARKUP])
    expect(svg.words).toContain(words);
});

test('the series are saved as CSV', async ({ page }) => {
  await openPictures(page);
  const [head = '', first, ...rows] = (await saved(button(page, 'Save as CSV'))).text.trimEnd().split('\n');
  expect(head).toMatch(/^seconds,.*nginx:1\.27.*nginx:1\.28.*floor,ceiling,.*requests a second/);
  expect(first).toMatch(/^0,10,0,.*,8,13,50,0$/);
  expect(rows.at(-1)).toMatch(/^[\d.]+,0,10,.*,8,13,0,50$/);
});

test('a GIF can be cancelled, and a whole one goes from the old revision to the new', async ({ page }) => {
  test.slow();
  const dialog = await openPictures(page);
  await button(page, 'Save as GIF').click();
  await expect(dialog.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await button(page, 'Cancel').click();
  await expect(dialog.getByRole('progressbar')).toBeHidden();
  await expect(dialog).not.toContainText('Saved');

  await dialog.getByRole('checkbox', { name: 'Charts' }).uncheck();
  await dialog.getByRole('radio', { name: /^10/ }).check();
  const { frames, ends } = await revisionPixels(page, (await saved(button(page, 'Save as GIF'))).bytes, 'image/gif');
  expect(frames).toBeGreaterThan(100);
  expect(ends.map(([old = 0, fresh = 0]) => Math.sign(fresh - old))).toEqual([-1, 1]);
});

test('a GIF of a comparison goes from the old revision to the new', async ({ page }) => {
  test.slow();
  await page.goto('./');
  await button(page, 'Compare').click();
  await page.getByRole('button', { name: /^RollingUpdate against Recreate/ }).click();
  await expect(page.getByRole('region', { name: 'Totals', exact: true })).toContainText('Failed requests');
  const dialog = await openShare(page, 'Pictures');
  await dialog.getByRole('radio', { name: /^10/ }).check();
  const { ends } = await revisionPixels(page, (await saved(button(page, 'Save as GIF'))).bytes, 'image/gif');
  expect(ends.map(([old = 0, fresh = 0]) => Math.sign(fresh - old))).toEqual([-1, 1]);
});

test('a WebM plays for as long as was asked', async ({ page }) => {
  test.slow();
  const dialog = await openPictures(page);
  await dialog.getByRole('checkbox', { name: 'Charts' }).uncheck();
  await dialog.getByRole('radio', { name: /^10/ }).check();
  const { bytes } = await saved(button(page, 'Save as WebM'));
  const video = await page.evaluate(async (base64) => {
    const element = Object.assign(document.createElement('video'), {
      muted: true,
      src: `data:video/webm;base64,${base64}`,
    });
    await element.play();
    return { seconds: Math.round(element.duration), widthPx: element.videoWidth };
  }, bytes.toString('base64'));
  expect(video).toEqual({ seconds: 10, widthPx: 960 });
});
