/** Inline SVG, with what the page's style sheets say about it written into each shape. */
import { type Attributes, type Definitions, escapeXml, tag } from './markup';
import { paint, pixels } from './paint';
import { fontOf } from './text';

const GEOMETRY = ['d', 'x', 'y', 'width', 'height', 'rx', 'ry', 'cx', 'cy', 'r', 'x1', 'y1', 'x2', 'y2', 'points'];
const TILE = ['width', 'height', 'patternUnits', 'patternTransform'];

function attributesOf(element: Element, names: readonly string[]): Attributes {
  return Object.fromEntries(names.map((name) => [name, element.getAttribute(name) ?? undefined]));
}

function fillOf({ fill, fillOpacity }: CSSStyleDeclaration, definitions: Definitions): Attributes | undefined {
  const id = /^url\("?#(.*?)"?\)/.exec(fill)?.[1];
  if (id === undefined) {
    const ink = paint('fill', fill);
    return ink && fillOpacity !== '1' ? { ...ink, 'fill-opacity': fillOpacity } : ink;
  }
  const pattern = document.getElementById(id);
  if (!(pattern instanceof SVGPatternElement)) return undefined;
  const tile = [...pattern.children].map((shape) => drawShape(shape, definitions, {}));
  return { fill: definitions.add('pattern', attributesOf(pattern, TILE), tile.join('')) };
}

function strokeOf(shape: Element, style: CSSStyleDeclaration): Attributes | undefined {
  const ink = paint('stroke', style.stroke);
  // Few programs know `pathLength`, so dashes are given in real lengths.
  const pathLength = Number(shape.getAttribute('pathLength'));
  const unit = ink && pathLength && shape instanceof SVGGeometryElement ? shape.getTotalLength() / pathLength : 1;
  return (
    ink && {
      ...ink,
      'stroke-width': pixels(style.strokeWidth),
      'stroke-linecap': style.strokeLinecap,
      'stroke-linejoin': style.strokeLinejoin,
      'stroke-dasharray': style.strokeDasharray
        .match(/[\d.]+/g)
        ?.map((dash) => (Number(dash) * unit).toFixed(2))
        .join(' '),
      'vector-effect': style.vectorEffect === 'none' ? undefined : style.vectorEffect,
    }
  );
}

function drawShape(shape: Element, definitions: Definitions, place: Attributes): string {
  const style = getComputedStyle(shape);
  const [fill, stroke] = [fillOf(style, definitions), strokeOf(shape, style)];
  if (style.display === 'none' || (!fill && !stroke) || (shape.localName === 'path' && !shape.getAttribute('d')))
    return '';
  const opacity = style.opacity === '1' ? undefined : style.opacity;
  const attributes = { ...attributesOf(shape, GEOMETRY), ...place, fill: 'none', ...fill, ...stroke, opacity };
  if (!(shape instanceof SVGTextElement)) return tag(shape.localName, attributes);
  const anchor = { 'text-anchor': style.textAnchor, 'dominant-baseline': style.dominantBaseline };
  return tag('text', { ...attributes, ...fontOf(style), ...anchor }, escapeXml(shape.textContent));
}

export function drawSvg(svg: SVGSVGElement, definitions: Definitions, origin: DOMPoint): string {
  const shapes = [
    ...svg.querySelectorAll<SVGGraphicsElement>(':is(path,rect,circle,ellipse,line,polyline,polygon,text):not(defs *)'),
  ];
  const drawn = shapes.map((shape) => {
    const { a, b, c, d, e, f } = shape.getScreenCTM() ?? new DOMMatrix();
    const matrix = [a, b, c, d, e - origin.x, f - origin.y].map((value) => Number(value.toFixed(4)));
    return drawShape(shape, definitions, { transform: `matrix(${matrix.join(' ')})` });
  });
  return drawn.join('');
}
