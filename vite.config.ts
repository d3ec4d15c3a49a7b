import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

// just-bash imports these for commands that the shell leaves out.
const unavailable = fileURLToPath(new URL('src/shell/unavailable.ts', import.meta.url));

export default defineConfig(
  ({ mode }): ViteUserConfig =>
    mode === 'cli'
      ? {
          publicDir: false,
          resolve: { alias: { turndown: unavailable } },
          ssr: { noExternal: true },
          build: { ssr: 'src/cli/main.ts', outDir: 'dist/cli', target: 'node20' },
        }
      : {
          base: './',
          plugins: [react()],
          resolve: { alias: { turndown: unavailable, 'node:zlib': unavailable } },
          worker: {
            format: 'es',
            // yaml has no side effects, and does not say so. The workers use only its parser.
            rolldownOptions: { treeshake: { moduleSideEffects: (id: string) => !id.includes('/node_modules/yaml/') } },
          },
          build: { outDir: 'dist/site', reportCompressedSize: false, chunkSizeWarningLimit: 5_000 },
          test: { include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'], testTimeout: 60_000 },
        },
);
