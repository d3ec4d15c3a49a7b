import type { Plugin } from 'vite';
import { SOURCE } from './paths.ts';

/**
 * Makes `import SomeWorker from './some.worker?worker'` give a worker that starts anywhere. In a single file it is
 * inlined. In the site it is a file of its own, started through `startWorker`.
 */
export function portableWorkers({ inline }: { inline: boolean }): Plugin {
  const suffix = '.startWorker.js';
  return {
    name: 'portable-workers',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\?worker$/ },
      async handler(source, importer) {
        const file = await this.resolve(source.replace(/\?worker$/, ''), importer);
        const path = file?.id.replace(/\?.*/, '');
        return path && (inline ? `${path}?worker&inline` : `\0${path}${suffix}`);
      },
    },
    load: {
      filter: { id: /\.startWorker\.js$/ },
      handler: (id) => `
        import url from ${JSON.stringify(`${id.slice(1, -suffix.length)}?worker&url`)};
        import { startWorker } from ${JSON.stringify(`${SOURCE}/worker/startWorker.ts`)};
        export default function () { return startWorker(url); }`,
    },
  };
}
