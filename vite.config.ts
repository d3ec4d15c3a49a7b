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
        build: { outDir: 'dist/site' },
        test: { include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'], testTimeout: 60_000 },
      },
);
