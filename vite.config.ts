import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) =>
  mode === 'cli'
    ? {
        publicDir: false,
        ssr: { noExternal: true },
        build: { ssr: 'src/cli/main.ts', outDir: 'dist/cli', target: 'node20' },
      }
    : {
        base: './',
        plugins: [react()],
        resolve: {
          // monaco-yaml imports Monaco by the paths that it had before its package gained an export map.
          alias: [{ find: /^monaco-editor\/esm\/vs\/(.*)$/, replacement: 'monaco-editor/$1' }],
        },
        // Found late, these would make the development server reload the page.
        optimizeDeps: { include: ['monaco-yaml/yaml.worker.js', 'monaco-editor/editor/editor.worker'] },
        worker: { format: 'es' as const },
        build: { outDir: 'dist/site', reportCompressedSize: false, chunkSizeWarningLimit: 5_000 },
        test: { include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'], testTimeout: 60_000 },
      },
);
