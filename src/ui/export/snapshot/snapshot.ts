/**
 * A part of the page as real SVG: shapes and text, with no HTML inside, so that slide and drawing programs can open it.
 * It is measured from the page, so a picture can never differ from what the page shows. It knows the CSS that our
 * pictures use, and no more.
 */
import { drawBox, pseudoBox, shapeOf } from './boxes';
import { drawSvg } from './drawings';
import { Definitions, tag } from './markup';
import { drawText } from './text';

export interface Snapshot {
  markup: string;
  widthPx: number;
  heightPx: number;
}

/** `data-variant` is on every Button. */
const LEFT_OUT = 'button[data-variant], .visually-hidden';

export function snapshot(root: HTMLElement): Snapshot {
  const frame = root.getBoundingClientRect();
  const origin = new DOMPoint(frame.x, frame.y);
  const definitions = new Definitions();
  /** What has a z-index is drawn last. */
  const raised: string[] = [];
  const inOrder = (style: CSSStyleDeclaration, markup: string): string => {
    if (!(Number(style.zIndex) > 0)) return markup;
    raised.push(markup);
    return '';
  };

  function draw(element: Element): string {
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.visibility === 'hidden' || style.opacity === '0' || element.matches(LEFT_OUT))
      return '';
    const { x, y, width, height } = element.getBoundingClientRect();
    const box = { x: x - origin.x, y: y - origin.y, width, height };
    const pseudo = (name: string): string => {
      const own = style.position === 'static' ? undefined : getComputedStyle(element, name);
      const place = own && pseudoBox(box, own);
      return place ? inOrder(own, drawBox(place, own, definitions)) : '';
    };

    function content(): string {
      if (element instanceof SVGSVGElement) return drawSvg(element, definitions, origin);
      if (element instanceof HTMLCanvasElement) return tag('image', { ...box, href: element.toDataURL() });
      const children = [...element.childNodes].map((child) => {
        if (child instanceof Text) return drawText(child, style, origin);
        return child instanceof Element ? draw(child) : '';
      });
      const inside = pseudo('::before') + children.join('') + pseudo('::after');
      if (!inside || style.overflowY === 'visible') return inside;
      return tag('g', { 'clip-path': definitions.add('clipPath', {}, tag('rect', shapeOf(box, style))) }, inside);
    }

    const markup = drawBox(box, style, definitions) + content();
    return inOrder(style, style.opacity === '1' ? markup : tag('g', { opacity: style.opacity }, markup));
  }

  const picture = draw(root) + raised.join('');
  const markup = tag('defs', {}, definitions.toString()) + picture;
  return { markup, widthPx: Math.ceil(frame.width), heightPx: Math.ceil(frame.height) };
}
