/** The builds that are one HTML file, and run from file://. Each is a mode, and has that mode's name. */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import sirv from 'sirv';
import type { Plugin, PluginOption } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { ROOT } from './paths.ts';

export const SINGLE_FILES = ['rollout-playground', 'embed'];

/** An embed that needs one of these is saved from the whole playground: see src/ui/share/saveEmbed.ts. */
const NOT_IN_EMBED = /\/(EditorPane|EmbedTerminal|views|(?!scenario)\w+Kind|(course|drills|lesson)\w*\.json)$/;

export function isSingleFile(mode: string): boolean {
  return SINGLE_FILES.includes(mode);
}

export function singleFile(mode: string): PluginOption {
  const icon = `data:image/svg+xml;base64,${readFileSync(resolve(ROOT, 'public/icon.svg'), 'base64')}`;
  return [
    {
      name: 'single-file',
      enforce: 'pre',
      config: () => ({
        publicDir: false,
        define: { 'import.meta.env.SINGLE_FILE': 'true' },
        build: { emptyOutDir: false, modulePreload: false },
      }),
      transformIndexHtml: { order: 'pre', handler: (html) => html.replace('/icon.svg', icon) },
      resolveId: {
        filter: { id: NOT_IN_EMBED },
        handler: (_, __, { kind }) => (mode === 'embed' && kind === 'dynamic-import' ? '\0left-out' : undefined),
      },
      load: { filter: { id: /^\0left-out$/ }, handler: () => `throw new Error('This file does not hold that part.');` },
    },
    viteSingleFile({ outputFileName: `${mode}.html` }),
  ];
}

/** The dev server builds one when it is asked for, in a process of its own because this one is set for development. */
export function singleFilesOnDemand(): Plugin {
  return {
    name: 'single-files-on-demand',
    configureServer({ config, middlewares }) {
      const outDir = resolve(config.cacheDir, 'single-files');
      const vite = resolve(ROOT, 'node_modules/vite/bin/vite.js');
      const options = { cwd: ROOT, env: { ...process.env, NODE_ENV: 'production' } };
      middlewares.use((request, response, next) => {
        const mode = SINGLE_FILES.find((name) => request.url === `/${name}.html`);
        if (!mode) return next();
        promisify(execFile)(process.execPath, [vite, 'build', '--mode', mode, '--outDir', outDir], options).then(
          () => sirv(outDir, { dev: true })(request, response),
          next,
        );
      });
    },
  };
}
