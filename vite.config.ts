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
        worker: { format: 'es' as const },
        build: { outDir: 'dist/site', reportCompressedSize: false, chunkSizeWarningLimit: 5_000 },
        test: { include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'], testTimeout: 60_000 },
      },
);
