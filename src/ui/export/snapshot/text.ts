/** Text as the browser has laid it out, line by line. */
import { type Attributes, escapeXml, tag } from './markup';
import { paint, probe } from './paint';

const words = new Intl.Segmenter(undefined, { granularity: 'word' });
const ascents = new Map<string, number>();

/** From the top of a line to its baseline. */
function ascentPx({ fontSize, fontFamily }: CSSStyleDeclaration): number {
  const font = `${fontSize} ${fontFamily}`;
  if (!ascents.has(font) && probe)
    ascents.set(font, Object.assign(probe, { font }).measureText('x').fontBoundingBoxAscent);
  return ascents.get(font) ?? 0;
}

export function fontOf(style: CSSStyleDeclaration): Attributes {
  return {
    'font-family': style.fontFamily.replaceAll('"', "'"),
    'font-size': style.fontSize,
    'font-weight': style.fontWeight,
    'letter-spacing': style.letterSpacing === 'normal' ? undefined : style.letterSpacing,
    style: style.fontVariantNumeric === 'normal' ? undefined : `font-variant-numeric:${style.fontVariantNumeric}`,
  };
}

function linesOf(node: Text): { from: number; to: number; rect: DOMRect }[] {
  const range = new Range();
  const rectsOf = (from: number, to: number): DOMRect[] => {
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };
  const lines: ReturnType<typeof linesOf> = [];
  const add = (from: number, text: string, split: (text: string) => Iterable<string>): void => {
    const [rect, ...others] = text.trim() ? rectsOf(from, from + text.length) : [];
    const pieces = others.some(({ top }) => top !== rect?.top) ? [...split(text)] : [];
    const last = lines.at(-1);
    if (pieces.length > 1) {
      // It runs over several lines: try word by word, and then, for a word that is broken, letter by letter.
      let at = from;
      for (const piece of pieces) add((at += piece.length) - piece.length, piece, (word) => word);
    } else if (rect && last && Math.abs(last.rect.top - rect.top) < rect.height / 2) {
      last.to = from + text.length;
      last.rect.width = rect.right - last.rect.left;
    } else if (rect) lines.push({ from, to: from + text.length, rect });
  };
  add(node.data.length - node.data.trimStart().length, node.data.trim(), (text) =>
    [...words.segment(text)].map(({ segment }) => segment),
  );
  return lines;
}

/** Each line is given its length, so that it keeps its place in a program that has another font. */
export function drawText(node: Text, style: CSSStyleDeclaration, origin: DOMPoint): string {
  const lines = linesOf(node).map(({ from, to, rect }) => {
    const place = { x: rect.x - origin.x, y: Math.round(rect.y - origin.y + ascentPx(style)) };
    const length = { textLength: rect.width, lengthAdjust: 'spacingAndGlyphs' };
    const text = node.data.slice(from, to).replaceAll(/[ \n\t]+/g, ' ');
    return tag('text', { ...place, ...length, ...fontOf(style), ...paint('fill', style.color) }, escapeXml(text));
  });
  return lines.join('');
}
