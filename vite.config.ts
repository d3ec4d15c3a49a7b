import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config';
import { deferParts } from './scripts/build/deferParts.ts';
import { ENGINE_PARTS } from './scripts/build/engineParts.ts';
import { FIRST_FRAME_CHUNKS } from './scripts/build/firstFrame.ts';
import { SOURCE } from './scripts/build/paths.ts';
import { isSingleFile, singleFile, singleFilesOnDemand } from './scripts/build/singleFile.ts';
import { siteScripts } from './scripts/build/siteScripts.ts';
import { portableWorkers } from './scripts/build/workers.ts';

// just-bash imports these for commands that the shell leaves out.
const unavailable = `${SOURCE}/shell/unavailable.ts`;

/** yaml has no side effects, and does not say so. Nor have the layers that also run under Node. */
const PURE = [
  '/node_modules/yaml/',
  ...['kube', 'engine', 'kubectl', 'scenario'].map((layer) => `${SOURCE}/${layer}/`),
];
const rolldownOptions = {
  treeshake: {
    moduleSideEffects: (id: string) => (PURE.some((folder) => id.includes(folder)) ? false : undefined),
  },
  checks: { bundlerTimings: false },
};

const CLI: ViteUserConfig = {
  publicDir: false,
  resolve: { alias: { turndown: unavailable } },
  ssr: { noExternal: true },
  build: { ssr: 'src/cli/main.ts', outDir: 'dist/cli', target: 'node20', rolldownOptions },
};

const BROWSER: ViteUserConfig = {
  base: './',
  resolve: { alias: { turndown: unavailable, 'node:zlib': unavailable } },
  worker: { rolldownOptions },
  build: {
    outDir: 'dist/site',
    reportCompressedSize: false,
    chunkSizeWarningLimit: 5_000,
    rolldownOptions,
  },
};

/** `npm run build` makes every mode: see scripts/build/main.ts. */
export default defineConfig(({ mode }): ViteUserConfig => {
  if (mode === 'cli') return CLI;
  if (isSingleFile(mode)) {
    return { ...BROWSER, plugins: [react(), portableWorkers({ inline: true }), singleFile(mode)] };
  }
  return mergeConfig(BROWSER, {
    plugins: [react(), portableWorkers({ inline: false }), siteScripts(), singleFilesOnDemand()],
    worker: { format: 'es', plugins: () => [deferParts('engine.worker.ts', ENGINE_PARTS)] },
    build: { modulePreload: { polyfill: false }, rolldownOptions: { output: { codeSplitting: FIRST_FRAME_CHUNKS } } },
    // Left to find the workers' packages by itself, the dev server would reload the page at each one.
    optimizeDeps: {
      entries: ['index.html', 'src/worker/*.worker.ts'],
      include: ['monaco-editor/editor/editor.worker'],
    },
    test: { include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'], testTimeout: 60_000 },
  } satisfies ViteUserConfig);
});
