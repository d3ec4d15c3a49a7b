import { type Embedding, embedAddress, escapeAttribute } from '../../share/snippets';
import { download, fileStem } from '../export/download';
import { ADDRESS_META } from './address';
import type { KindId } from './documentKinds';
import { standaloneHtml } from './standalone';

/** One HTML file that is the embed, and fetches nothing. With a `site`, its "open in the playground" leads there. */
export async function saveEmbed({ site, options, fragment, title }: Embedding, kind: KindId): Promise<void> {
  const isHeavy = kind !== 'scenario' || options.parts.includes('editor') || options.parts.includes('terminal');
  const address = escapeAttribute(embedAddress({ site: '', options, fragment }));
  const html = (await standaloneHtml(isHeavy)).replace(
    /<title>.*?<\/title>/,
    () =>
      `<title>${escapeAttribute(title)}</title><meta name="${ADDRESS_META}" content="${address}" data-site="${escapeAttribute(site)}" />`,
  );
  download(`${fileStem(title)}.html`, html);
}
