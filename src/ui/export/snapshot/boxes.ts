/** What CSS paints for one box: its background, borders, and rings made of a shadow or an outline. */
import { type Attributes, type Definitions, tag } from './markup';
import { paint, pixels } from './paint';

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
const COLOUR_STOP = /(\w+\([^()]*\)) ([\d.]+)px(?: ([\d.]+)px)?/g;
const HARD_SHADOW = /^(\w+\([^()]*\)) 0px ([\d.]+)px 0px ([\d.]+)px( inset)?$/;

/** The box with its rounded corners, made smaller on every side by `insetPx`. */
export function shapeOf({ x, y, width, height }: Box, style: CSSStyleDeclaration, insetPx = 0): Attributes {
  const radius = Math.min(pixels(style.borderTopLeftRadius, width), width / 2, height / 2) - insetPx;
  return {
    x: x + insetPx,
    y: y + insetPx,
    width: Math.max(0, width - 2 * insetPx),
    height: Math.max(0, height - 2 * insetPx),
    rx: radius > 0 ? radius : undefined,
  };
}

function stroke(colour: string, widthPx: number, look = 'solid'): Attributes | undefined {
  const ink = widthPx > 0 && look !== 'none' ? paint('stroke', colour) : undefined;
  const dashes = look === 'solid' ? undefined : `${3 * widthPx} ${2 * widthPx}`;
  return ink && { fill: 'none', ...ink, 'stroke-width': widthPx, 'stroke-dasharray': dashes };
}

function borders(box: Box, style: CSSStyleDeclaration): string {
  const { x, y, width, height } = box;
  const sides = SIDES.map((side) => {
    const [colour = '', size, look] = ['color', 'width', 'style'].map((part) =>
      style.getPropertyValue(`border-${side}-${part}`),
    );
    return { half: pixels(size) / 2, pen: stroke(colour, pixels(size), look) };
  });
  const [top] = sides;
  if (top?.pen && sides.every((side) => JSON.stringify(side) === JSON.stringify(top))) {
    return tag('rect', { ...shapeOf(box, style, top.half), ...top.pen });
  }
  const lines = sides.map(({ half, pen }, side) => {
    const d = [
      `M${x} ${y + half}h${width}`,
      `M${x + width - half} ${y}v${height}`,
      `M${x} ${y + height - half}h${width}`,
      `M${x + half} ${y}v${height}`,
    ];
    return pen ? tag('path', { d: d[side], ...pen }) : '';
  });
  return lines.join('');
}

/** The two sorts of gradient that pictures use: stripes with hard edges, and a dot in the middle. */
function backgroundImage(box: Box, style: CSSStyleDeclaration, definitions: Definitions): string {
  const image = style.backgroundImage;
  const stops = [...image.matchAll(COLOUR_STOP)].map(([, colour = '', from, to]) => ({
    colour,
    endPx: Number(to ?? from),
  }));
  const [first] = stops;
  if (first && image.startsWith('radial')) {
    return tag('circle', {
      cx: box.x + box.width / 2,
      cy: box.y + box.height / 2,
      r: first.endPx,
      ...paint('fill', first.colour),
    });
  }
  if (!first || !image.startsWith('repeating-linear')) return '';
  const stripes = stops.map(({ colour, endPx }, index) => {
    const x = stops[index - 1]?.endPx ?? 0;
    const ink = paint('fill', colour);
    return ink && endPx > x ? tag('rect', { x, width: endPx - x, height: 8, ...ink }) : '';
  });
  const patternTransform = `rotate(${pixels(/\(([\d.]+)deg/.exec(image)?.[1] ?? '180') - 90})`;
  const tile = { width: stops.at(-1)?.endPx, height: 8, patternUnits: 'userSpaceOnUse', patternTransform };
  return tag('rect', { ...shapeOf(box, style), fill: definitions.add('pattern', tile, stripes.join('')) });
}

function rings(box: Box, style: CSSStyleDeclaration): string {
  const ring = (pen: Attributes | undefined, insetPx: number): string =>
    pen ? tag('rect', { ...shapeOf(box, style, insetPx), ...pen }) : '';
  const [, colour = '', drop, spread, inset] = HARD_SHADOW.exec(style.boxShadow) ?? [];
  const underline = stroke(colour, pixels(drop));
  const outlinePx = pixels(style.outlineWidth);
  return (
    (underline
      ? tag('path', { d: `M${box.x} ${box.y + box.height + pixels(drop) / 2}h${box.width}`, ...underline })
      : '') +
    ring(stroke(colour, pixels(spread)), pixels(spread) / (inset ? 2 : -2)) +
    ring(stroke(style.outlineColor, outlinePx, style.outlineStyle), -pixels(style.outlineOffset) - outlinePx / 2)
  );
}

export function drawBox(box: Box, style: CSSStyleDeclaration, definitions: Definitions): string {
  const fill = paint('fill', style.backgroundColor);
  return (
    (fill ? tag('rect', { ...shapeOf(box, style), ...fill }) : '') +
    backgroundImage(box, style, definitions) +
    (style.borderStyle === 'none' ? '' : borders(box, style)) +
    rings(box, style)
  );
}

/** A `::before` or `::after` cannot be measured, but one that is placed absolutely says where it is. */
export function pseudoBox(owner: Box, style: CSSStyleDeclaration): Box | undefined {
  if (style.content === 'none' || style.position !== 'absolute') return undefined;
  const [width, height] = [pixels(style.width), pixels(style.height)];
  const [shiftX, shiftY] = style.translate.split(' ');
  return {
    x: owner.x + pixels(style.left) + pixels(shiftX, width),
    y: owner.y + pixels(style.top) + pixels(shiftY, height),
    width,
    height,
  };
}
