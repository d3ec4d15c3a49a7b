/** The HTML that puts an embed in someone's page. */
import { type EmbedOptions, embedQuery, writeEmbedOptions } from './embedOptions';

/** The widths at which an embed's height is measured: a post's column, and what a phone leaves of its screen. */
export const COLUMN_PX = { wide: 640, phone: 328 } as const;

export type Heights = Record<keyof typeof COLUMN_PX, number>;

export interface Embedding {
  site: string;
  options: EmbedOptions;
  fragment: string;
  title: string;
}

export function escapeAttribute(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function embedAddress({ site, options, fragment }: Omit<Embedding, 'title'>): string {
  return `${site}${embedQuery(writeEmbedOptions(options))}#${fragment}`;
}

/** An iframe cannot follow its content, so its style makes it taller once the window is narrower than a column. */
export function iframeSnippet(embedding: Embedding, { wide, phone }: Heights): string {
  const height =
    phone > wide ? `;height:clamp(${wide}px,${wide}px + (${COLUMN_PX.wide + 40}px - 100vw) * 4,${phone}px)` : '';
  const [source, title] = [embedAddress(embedding), embedding.title].map(escapeAttribute);
  return `<iframe src="${source}" title="${title}" width="100%" height="${wide}" loading="lazy" style="border:0${height}"></iframe>`;
}

export function elementSnippet({ site, options, fragment }: Embedding): string {
  const script = escapeAttribute(`${site.slice(0, site.lastIndexOf('/') + 1)}element.js`);
  const attributes = [...writeEmbedOptions(options), ['link', fragment]].map(
    ([name, value = '']) => ` ${name}="${escapeAttribute(value)}"`,
  );
  return `<script src="${script}" async></script>\n<rollout-playground${attributes.join('')}></rollout-playground>`;
}
