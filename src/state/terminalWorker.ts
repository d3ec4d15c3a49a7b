import type { TerminalApi } from '../worker/terminalApi';
import { EngineClient } from './engineClient';

/** The worker has no dynamic imports, so a single-file build can start it with `?worker&inline` instead. */
export function startTerminalWorker(): EngineClient<TerminalApi> {
  return new EngineClient<TerminalApi>(
    () => new Worker(new URL('../worker/terminal.worker.ts', import.meta.url), { type: 'module' }),
  );
}
