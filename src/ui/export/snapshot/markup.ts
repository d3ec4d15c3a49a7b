/** SVG as text. Every value goes through `escapeXml`, so whatever a stranger named a Pod stays text. */
import { hashText } from '../../../engine/core/random';

export type Attributes = Record<string, string | number | undefined>;

/** What XML 1.0 has no way to write. */
const UNWRITABLE = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escapeXml(text: string): string {
  return text.replaceAll(UNWRITABLE, '\ufffd').replaceAll(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** `content` is markup. */
export function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? round(value) : escapeXml(value)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** The patterns and clips of one picture, each written once. An id comes from the content, so pictures can share a file. */
export class Definitions {
  private readonly ids = new Map<string, string>();

  /** Gives what an attribute needs to refer to it. */
  add(name: string, attributes: Attributes, content: string): string {
    const markup = tag(name, attributes, content);
    const id = `d${hashText(markup).toString(36)}`;
    this.ids.set(markup, id);
    return `url(#${id})`;
  }

  toString(): string {
    return [...this.ids].map(([markup, id]) => markup.replace(/^<\w+/, `$& id="${id}"`)).join('');
  }
}
