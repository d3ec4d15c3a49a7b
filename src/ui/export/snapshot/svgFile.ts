import { FONT_FACES } from './fontFaces';
import { escapeXml, tag } from './markup';
import type { Snapshot } from './snapshot';

/** The pictures, one under another, with their fonts. */
export function svgFile(pictures: readonly Snapshot[], title = ''): string {
  const width = Math.max(...pictures.map(({ widthPx }) => widthPx));
  let height = 0;
  const placed = pictures.map(({ markup, heightPx }) => {
    const transform = `translate(0 ${height})`;
    height += heightPx;
    return tag('g', { transform }, markup);
  });
  const head = tag('title', {}, escapeXml(title)) + tag('defs', {}, tag('style', {}, FONT_FACES));
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  return tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size }, head + placed.join(''));
}
