import { expose } from 'comlink';
import { TerminalHost } from './terminalHost';

expose(new TerminalHost());
