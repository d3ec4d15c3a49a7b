import TerminalWorker from '../worker/terminal.worker?worker';
import type { TerminalApi } from '../worker/terminalApi';
import { EngineClient } from './engineClient';

export function startTerminalWorker(): EngineClient<TerminalApi> {
  return new EngineClient<TerminalApi>(() => new TerminalWorker());
}
