/** A terminal without a shell, for tests. */
import { Cluster } from '../engine/cluster';
import type { Process } from '../engine/core/process';
import { splitScript } from '../engine/kubelet/shellWords';
import { DEFAULT_WORLD, type World } from '../engine/world';
import { ALL_COMMANDS, helpText } from './allCommands';
import type { Command, Context } from './command';
import { exampleAt } from './examples/examples';
import { runCurl } from './http/curl';
import { runWget } from './http/wget';
import { runKubectl } from './kubectl';
import { printObject } from './print/formats';
import { readerOf } from './recording';

const PATIENCE_MS = 600_000;

export interface Result {
  /** Standard output and standard error together. */
  text: string;
  /** Undefined if it was still waiting after ten simulated minutes. */
  exitCode: number | undefined;
  tookMs: number;
}

export class TestTerminal {
  readonly cluster: Cluster;
  readonly files: Record<string, string> = {};
  /** The plain commands that stood in for others. */
  readonly equivalents: { argv: string[]; files: Record<string, string> }[] = [];
  commands: readonly Command[] = ALL_COMMANDS;
  namespace = 'default';

  constructor(world: Partial<World> = {}) {
    this.cluster = new Cluster({ ...DEFAULT_WORLD, ...world });
    this.cluster.start();
  }

  /** A line that begins with `curl` or `wget` runs that; any other is kubectl's arguments. */
  run(line: string | string[], hooks: Partial<Context> = {}): Result {
    const argv = typeof line === 'string' ? (splitScript(line)[0]?.words ?? []) : line;
    const { clock, timing } = this.cluster;
    const startMs = clock.nowMs;
    let text = '';
    const write = (piece: string): void => void (text += piece);
    const running = this.cluster.spawn(this.processOf(argv, { ...this.context(write), ...hooks }));
    while (running.exitCode === undefined && clock.nextMs <= startMs + PATIENCE_MS) clock.runUntil(clock.nextMs);
    const result = { text, exitCode: running.exitCode, tookMs: clock.nowMs - startMs };
    running.interrupt();
    this.sleep(timing.commandMs);
    return result;
  }

  /** Runs commands that must succeed. */
  prepare(...lines: string[]): this {
    for (const line of lines) {
      const { text, exitCode } = this.run(line);
      if (exitCode !== 0) throw new Error(`${line}: ${text}`);
    }
    return this;
  }

  sleep(durationMs: number): void {
    this.cluster.clock.runUntil(this.cluster.clock.nowMs + durationMs);
  }

  private processOf(argv: string[], context: Context): Process {
    if (argv[0] === 'curl') return runCurl(argv.slice(1), context);
    return argv[0] === 'wget' ? runWget(argv.slice(1), context) : runKubectl(argv, context, this.commands);
  }

  private context(write: (text: string) => void): Context {
    return {
      cluster: this.cluster,
      namespace: this.namespace,
      out: write,
      err: write,
      printObject,
      help: helpText,
      readFile: (path) => exampleAt(path) ?? readerOf(this.files)(path),
      writeFile: (path, content) => (this.files[path] = content),
      setNamespace: (namespace) => (this.namespace = namespace),
      onEquivalent: (argv, files) => this.equivalents.push({ argv, files }),
    };
  }
}
