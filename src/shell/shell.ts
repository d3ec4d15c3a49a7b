import type { CommandNode, ScriptNode, StatementNode, WordNode } from 'just-bash';
import { Bash, type BashExecResult, type ExecOptions, type ResolvedCommandContext } from 'just-bash/browser';
import { HOME, ShellFiles, TERMINAL } from './files';
import { Job, JobTable } from './jobs';
import { type Filter, isLineFilter, LivePipe } from './livePipe';
import { Memory } from './memory';
import { inBashWords, syntaxMessage } from './messages';
import { defineProgram, type Program } from './program';
import { type ClusterSession, clusterPrograms } from './programs/cluster';
import { type Editor, editorPrograms } from './programs/editors';
import { jobPrograms } from './programs/jobControl';
import { LIBRARY_EXTRAS, LIBRARY_PROGRAMS } from './programs/library';
import { timePrograms } from './programs/time';
import { Scheduler, type Simulation } from './scheduler';
import * as ast from './syntax/ast';
import { quoteFieldPaths } from './syntax/fieldPaths';
import { parse } from './syntax/parse';
import { ERR, INHERITED, OUT, type Route, type Routing, routeOutput } from './syntax/routing';
import { moveToSimulatedTime } from './syntax/simulatedTime';

/** What a shell is connected to: a page, or the command line. */
export interface ShellHost {
  /** Standard output and standard error, in the order in which they reach the terminal. */
  write(text: string): void;
  /** How often one loop may go round. */
  maxLoopIterations: number;
  editor?: Editor;
  /** Shows a page in place of the screen, or with undefined brings the screen back. */
  showPage?(text: string | undefined): void;
  /** An interactive shell says which job it has started. */
  announce?(text: string): void;
  /** A writing command lost its cluster half-way. It goes on in the story, without the terminal. */
  onDetached?(): void;
  /** Called between commands. A promise holds the shell up, so that the host can hear a Ctrl+C. */
  breathe?(): Promise<void> | undefined;
  /** Further programs. */
  programs?: Record<string, Program>;
}

const DAY_MS = 86_400_000;

/** A bash session over a simulated cluster. It has no network and no real files, and its host moves its time. */
export class Shell {
  readonly files: ShellFiles;
  readonly scheduler: Scheduler;
  readonly jobs = new JobTable();
  readonly session: ClusterSession = { namespace: 'default', records: [], busyUntilMs: -Infinity };
  private readonly bash: Bash;
  private readonly memory: Memory;
  private readonly programs: Record<string, Program>;
  private readonly pipes = new Map<string, { pipe: LivePipe; filters: CommandNode[] }>();
  /** The library runs text alone, so a prepared tree is run by a ticket that its transform hook exchanges. */
  private readonly trees = new Map<string, ScriptNode>();
  private foreground: Job | undefined = undefined;
  private serial = 0;

  constructor(
    simulation: Simulation,
    private readonly host: ShellHost,
  ) {
    const scheduler = (this.scheduler = new Scheduler(simulation));
    const files = (this.files = new ShellFiles(() => host.breathe?.()));
    files.devices.set(TERMINAL, (text) => (host.write(inBashWords(text)), true));
    const parts = { ...host, scheduler, files, session: this.session, jobs: this.jobs };
    this.programs = {
      ...clusterPrograms(parts),
      ...timePrograms(parts),
      ...editorPrograms(parts),
      ...jobPrograms({ ...parts, startJob: (statement, context) => this.startInBackground(statement, context) }),
      ...host.programs,
      __exit: ({ args }) => Number(args[0]),
    };
    const plumbing = { scheduler, files, onWait: this.onWait };
    this.bash = new Bash({
      fs: files,
      commands: LIBRARY_PROGRAMS,
      customCommands: [
        ...LIBRARY_EXTRAS,
        ...Object.entries(this.programs).map(([name, program]) => defineProgram(name, program, plumbing)),
        {
          name: '__drain',
          execute: async ([path = '', exitCode]) => {
            const stdout = this.pipes.get(path)?.pipe.drain() ?? '';
            return { stdout, stdoutKind: 'text', stderr: '', exitCode: Number(exitCode) };
          },
        },
      ],
      // It patches globals while a script runs, and the simulation runs then too. The shell can reach nothing anyway.
      defenseInDepth: false,
      executionLimits: {
        maxLoopIterations: host.maxLoopIterations,
        maxCommandCount: 20 * host.maxLoopIterations,
        maxWorkUnits: 100_000_000,
        maxExecutionTimeMs: DAY_MS,
      },
    });
    this.bash.registerTransformPlugin({ name: 'routing', transform: ({ ast: tree }) => ({ ast: this.prepare(tree) }) });
    this.memory = new Memory({ ...this.bash.getEnv(), USER: 'user', SHELL: '/bin/bash' });
  }

  get cwd(): string {
    return this.memory.env.PWD ?? HOME;
  }

  /** Every word that can begin a command. */
  get commandNames(): string[] {
    const names = [
      ...LIBRARY_PROGRAMS,
      ...LIBRARY_EXTRAS.map(({ name }) => name),
      ...Object.keys(this.programs),
      ...this.memory.names,
    ];
    return [...new Set(names.filter((name) => !name.startsWith('__')))].sort();
  }

  /** Starts one whole command in the foreground. It gets no further than its first wait until the scheduler advances. */
  start(text: string): Job {
    this.foreground = new Job(text, this.scheduler, async (job) => {
      let tree: ScriptNode;
      try {
        tree = parse(text);
      } catch (error) {
        this.host.write(`bash: ${syntaxMessage(error)}\n`);
        this.memory.keep(this.memory.env, 2);
        return 2;
      }
      this.rewrite(tree, { out: ast.word(TERMINAL), err: ast.word(TERMINAL) }, job);
      const { env, exitCode } = await this.runJob(this.memory.surround(tree.statements), this.memory.env, job);
      this.memory.keep(env, job.stoppedWith ?? exitCode);
      return exitCode;
    });
    return this.foreground;
  }

  /** Interrupts every job. */
  stop(): void {
    this.foreground?.stop();
    for (const { job } of this.jobs.running) job.stop();
  }

  private startInBackground(statement: StatementNode, { env }: ResolvedCommandContext): Job {
    const variables = Object.fromEntries(env);
    const [out, err] = [OUT, ERR].map((name) => ast.word(env.get(name) || TERMINAL));
    return new Job(statement.sourceText ?? '', this.scheduler, async (job) => {
      const tree = ast.script([statement]);
      this.rewrite(tree, { out, err }, job);
      return (await this.runJob(this.memory.surround(tree.statements), variables, job)).exitCode;
    });
  }

  private async runJob(tree: ScriptNode, env: Record<string, string>, { signal }: Job): Promise<BashExecResult> {
    const result = await this.run(tree, { env, cwd: env.PWD, signal });
    // All that is left over is what the interpreter itself has to say.
    if (!signal.aborted) this.files.devices.get(TERMINAL)?.(result.stdout + result.stderr);
    return result;
  }

  private run(tree: ScriptNode, options: ExecOptions): Promise<BashExecResult> {
    const ticket = `__tree${++this.serial}`;
    this.trees.set(ticket, tree);
    return this.bash.exec(ticket, { ...options, replaceEnv: true }).finally(() => this.trees.delete(ticket));
  }

  /** Sees every text that the library runs: a ticket, or what `bash -c`, `xargs` or `timeout` hands it. */
  private prepare(tree: ScriptNode): ScriptNode {
    return this.trees.get(tree.statements[0]?.sourceText ?? '') ?? this.rewrite(tree, INHERITED);
  }

  private rewrite(tree: ScriptNode, route: Route, job?: Job): ScriptNode {
    const routing: Routing = {
      isOpaque: (name) => /[|;&<>`(]/.test(this.memory.alias(name) ?? ''),
      openPipe: job && ((filters, destination) => this.openPipe(filters, destination, job)),
    };
    quoteFieldPaths(tree);
    moveToSimulatedTime(tree);
    routeOutput(tree, route, routing);
    return tree;
  }

  private openPipe(filters: CommandNode[], destination: WordNode, job: Job): ReturnType<Required<Routing>['openPipe']> {
    const { devices } = this.files;
    const show = devices.get(ast.literalText(destination) ?? '');
    if (!show || !filters.every(isLineFilter)) return undefined;
    const pipe = new LivePipe(this.scheduler, show, /^(head|.?grep)$/.test(ast.nameOf(filters.at(-1))));
    const input = `/dev/pipe/${++this.serial}`;
    const output = `${input}-out`;
    this.pipes.set(input, { pipe, filters: structuredClone(filters) });
    devices.set(input, pipe.write).set(output, pipe.writeOutput);
    job.whenEnded(() => {
      pipe.drain();
      this.pipes.delete(input);
      for (const path of [input, output]) devices.delete(path);
    });
    return { input, output };
  }

  private readonly onWait = (path: string, context: ResolvedCommandContext): void => {
    const open = this.pipes.get(path);
    if (!open) return;
    const tree = ast.script([ast.statement([ast.pipeline(...open.filters)])]);
    const options = { env: { ...Object.fromEntries(context.env), [OUT]: '', [ERR]: '' }, cwd: context.cwd };
    const filter: Filter = (stdin) => this.run(tree, { ...options, stdin });
    open.pipe.filterWith(filter);
  };
}
