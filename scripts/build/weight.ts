/** What a visitor downloads, gzipped, worked out from the site's build. tests/browser/weight.spec.ts confirms it. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'vite';
import { EMBED_FIRST_FRAME, PAGE_FIRST_FRAME } from './firstFrame.ts';

export const BUDGET_BYTES = { engineWorker: 100_000, firstFrame: 250_000, embed: 400_000, embedFile: 800_000 };

export interface Weight {
  what: string;
  bytes: number;
  budgetBytes?: number;
}

/** What a default embed imports on demand after its first frame. */
const EMBED_LATER = ['src/ui/charts/Charts.tsx', 'src/ui/embed/currentLink.ts'];

export function weighSite({ output }: Rolldown.RolldownOutput, folder: string): Weight[] {
  const chunks = output.filter((file) => file.type === 'chunk');
  const named = (pattern: RegExp): string[] =>
    output.map(({ fileName }) => fileName).filter((name) => pattern.test(name));
  const bytesOf = (files: string[]): number =>
    [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0);

  /** Scripts, with their styles and what those refer to, fonts included. */
  function filesFor(modules: string[]): string[] {
    const files = new Set(['index.html', 'icon.svg']);
    for (const module of ['src/main.ts', ...modules]) {
      const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
      if (!chunk) throw new Error(`${module} is not in the build: update scripts/build/weight.ts`);
      files.add(chunk.fileName);
    }
    for (const file of files) {
      const { imports = [], viteMetadata } = chunks.find(({ fileName }) => fileName === file) ?? {};
      for (const other of [...imports, ...(viteMetadata?.importedCss ?? []), ...(viteMetadata?.importedAssets ?? [])]) {
        // A worker is fetched only when it is started.
        if (!other.includes('.worker-')) files.add(other);
      }
    }
    return [...files];
  }

  /** A file of a worker, with those that it imports: at once, or with `\(?` also on demand. */
  function workerFiles(start: string[], importOf: RegExp): string[] {
    const files = new Set(start);
    for (const file of files) {
      for (const [, name] of readFileSync(join(folder, file), 'utf8').matchAll(importOf)) files.add(`assets/${name}`);
    }
    return [...files];
  }

  const engine = workerFiles(named(/engine\.worker-.*\.js$/), /(?:from|import)"\.\/([^"]+)"/g);
  const wholeEngine = workerFiles(engine, /(?:from|import\(?)["`]\.\/([^"`]+)["`]/g);
  const { engineWorker, firstFrame, embed, embedFile } = BUDGET_BYTES;
  const embedFiles = filesFor([...EMBED_FIRST_FRAME, ...EMBED_LATER]);
  return [
    { what: 'Engine worker, first load', bytes: bytesOf(engine), budgetBytes: engineWorker },
    { what: 'Engine worker, all parts', bytes: bytesOf(wholeEngine) },
    {
      what: 'Page, first moving frame',
      bytes: bytesOf([...engine, ...filesFor(PAGE_FIRST_FRAME)]),
      budgetBytes: firstFrame,
    },
    {
      what: 'Embed, first moving frame',
      bytes: bytesOf([...engine, ...filesFor(EMBED_FIRST_FRAME)]),
      budgetBytes: firstFrame,
    },
    { what: 'Embed, in all', bytes: bytesOf([...engine, ...embedFiles]), budgetBytes: embed },
    { what: 'Embed as one file', bytes: bytesOf(['embed.html']), budgetBytes: embedFile },
  ];
}
