/** What the terminal's worker offers, through comlink. It holds the shell, all of kubectl and a live cluster. */
import type { Scenario, Step, TextFile } from '../scenario/scenario';
import type { Completions } from '../shell/complete';
import type { FileChange } from '../shell/homeFolder';
import type { Commands } from '../shell/syntax/parse';

export type TerminalEvent =
  /** From a program, a file or the cluster, and so not to be trusted with the screen. */
  | { type: 'output'; text: string }
  | { type: 'clear' }
  /** A page shown in place of the screen, as `watch` does. No text brings the screen back. */
  | { type: 'page'; text: string | undefined }
  | { type: 'openFile'; name: string }
  /** To be answered with `finishEdit`. */
  | { type: 'edit'; title: string; text: string }
  /** A writing command lost its cluster half-way. It goes on in the story, without the terminal. */
  | { type: 'detached' }
  | { type: 'cannotRun' }
  | { type: 'failed'; message: string };

export interface Report {
  events: TerminalEvent[];
  /** The shell's time. It runs ahead of the playhead by what quick commands cost. */
  nowMs: number;
  /** `computing` has more to do without time passing, and wants to be asked again at once. */
  foreground: 'ended' | 'computing' | 'waiting';
  hasBackgroundJobs: boolean;
  /** All the steps since the last `newChain`. The first has a time. */
  steps: Step[];
  /** What the shell has written since the last report. One without text was removed. */
  changedFiles: FileChange[];
  prompt: { folder: string; namespace: string };
}

/** What has changed on the page. */
export interface Situation {
  /** Given when the shell's cluster is not this scenario's. It is replayed to `atMs`, or else to the shell's time. */
  scenario?: Scenario;
  /** The playhead. Without it the shell's time stays where it is. */
  atMs?: number;
  files?: TextFile[];
  /** The steps so far are final, and the next one has a time of its own. */
  newChain?: boolean;
  /** A new story has begun, and with it the default namespace. */
  newStory?: boolean;
}

export interface TerminalApi {
  split(text: string): Commands;
  /** Starts a command, and lets it run for as long as it is only paying for quick commands. */
  run(command: string, situation: Situation): Promise<Report>;
  /** Lets time pass up to `untilMs`, or until the foreground command ends. */
  advance(untilMs: number, situation: Situation): Promise<Report>;
  /** Ctrl+C, for the foreground command or for every job. */
  interrupt(jobs: 'foreground' | 'all'): Promise<Report>;
  finishEdit(saved: string | undefined): void;
  /** For the text before the cursor. */
  complete(line: string, situation: Situation): Promise<Completions>;
}
