import { createHash } from 'node:crypto';
import { build, type Plugin, type Rolldown } from 'vite';
import { ROOT } from './paths.ts';

const ELEMENT = 'src/element/element.ts';
const SERVICE_WORKER = 'src/offline/serviceWorker.ts';

async function classicScript(entry: string, define: Record<string, string> = {}): Promise<string> {
  const input = `${ROOT}/${entry}`;
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    define,
    build: { write: false, rolldownOptions: { input, output: { format: 'iife' } } },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** The two scripts whose addresses never change: the custom element's, and the service worker. */
export function siteScripts(): Plugin {
  return {
    name: 'site-scripts',
    enforce: 'post',
    configureServer({ middlewares }) {
      middlewares.use('/element.js', (_, response, next) => {
        classicScript(ELEMENT).then((code) => response.setHeader('Content-Type', 'text/javascript').end(code), next);
      });
    },
    async generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return;
      const assets = Object.keys(bundle).filter((name) => /^assets\/.*(?<!\.map)$/.test(name));
      const id = createHash('sha256').update(page.source).update(assets.join()).digest('hex').slice(0, 12);
      const RELEASE = JSON.stringify({ id, assets });
      this.emitFile({ type: 'asset', fileName: 'sw.js', source: await classicScript(SERVICE_WORKER, { RELEASE }) });
      this.emitFile({ type: 'asset', fileName: 'element.js', source: await classicScript(ELEMENT) });
    },
  };
}
