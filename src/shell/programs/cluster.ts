/** The programs that talk to the cluster: kubectl, curl and wget. */
import type { Process } from '../../engine/core/process';
import { ALL_COMMANDS, helpText } from '../../kubectl/allCommands';
import type { Context } from '../../kubectl/command';
import { runCurl } from '../../kubectl/http/curl';
import { runWget } from '../../kubectl/http/wget';
import { isWrite, runKubectl } from '../../kubectl/kubectl';
import { printObject } from '../../kubectl/print/formats';
import { recorded } from '../../kubectl/recording';
import type { Command } from '../../scenario/scenario';
import type { ShellFiles } from '../files';
import type { Invocation, Program } from '../program';
import { REPLACED, type Scheduler } from '../scheduler';
import type { CommandRecord } from '../steps';
import { type Editing, textEditor } from './editors';
import { fileReader } from './readFiles';

/** What the commands of one shell share. */
export interface ClusterSession {
  /** That of the kubeconfig context. */
  namespace: string;
  /** The commands that have written, in the order in which they began. A host may empty it. */
  records: CommandRecord[];
  /** Until then the shell is only paying for a command that has ended. */
  busyUntilMs: number;
}

export interface ClusterAccess extends Editing {
  session: ClusterSession;
  scheduler: Scheduler;
  files: ShellFiles;
  /** A writing command lost its cluster half-way. It goes on in the story, without the terminal. */
  onDetached?(): void;
}

export function clusterPrograms(access: ClusterAccess): Record<string, Program> {
  const { session, scheduler, files } = access;

  async function contextFor(invocation: Invocation): Promise<Context> {
    const { out, err, context } = invocation;
    return {
      cluster: scheduler.cluster,
      namespace: session.namespace,
      out,
      err,
      printObject,
      help: helpText,
      readFile: await fileReader(invocation, files),
      writeFile: (path, text) => files.writeFileSync(files.resolvePath(context.cwd, path), text),
      setNamespace: (namespace) => (session.namespace = namespace),
    };
  }

  /** A command that only reads follows the story onto a new cluster, without repeating what it has shown. */
  async function follow(
    invocation: Invocation,
    context: Context,
    start: (context: Context) => Process,
    hasWritten: () => boolean,
  ): Promise<number> {
    let exitCode = await invocation.wait(start(context));
    while (exitCode === REPLACED && !hasWritten()) {
      exitCode = await invocation.wait(quietlyAtFirst(start, { ...context, cluster: scheduler.cluster }));
    }
    if (exitCode === REPLACED) access.onDetached?.();
    const { commandMs } = scheduler.cluster.timing;
    session.busyUntilMs = scheduler.nowMs + commandMs;
    return (await invocation.sleep(commandMs)) || Math.max(0, exitCode);
  }

  const kubectl: Program = async (invocation) => {
    const { args } = invocation;
    const { context, files: filesRead } = recorded(await contextFor(invocation));
    const { namespace } = session;
    const writes = isWrite(args, ALL_COMMANDS);
    let hasWritten = writes;
    context.editText = textEditor(invocation, access);
    context.onEquivalent = (argv, read) => {
      hasWritten = true;
      session.records.push({ command: commandOf(argv, namespace, read), startMs: scheduler.nowMs });
    };
    const start = (current: Context): Process => {
      const process = runKubectl(args, current, ALL_COMMANDS);
      return writes ? kept(process, () => commandOf(args, namespace, filesRead)) : process;
    };
    return follow(invocation, context, start, () => hasWritten);
  };

  /** Notes a command for the story, unless it fails at once and changes nothing. */
  function* kept(process: Process, command: () => Command): Process {
    const { cluster, nowMs: startMs } = scheduler;
    const changesBefore = cluster.store.changes;
    let next = process.next();
    if (next.done && next.value !== 0 && cluster.store.changes === changesBefore) return next.value;
    const record: CommandRecord = { command: command(), startMs };
    session.records.push(record);
    try {
      for (; !next.done; next = process.next()) yield next.value;
      return next.value;
    } finally {
      process.return(0);
      if (cluster === scheduler.cluster) {
        if (!next.done) record.command.interruptAfter = (cluster.clock.nowMs - startMs) / 1000;
        record.endMs = cluster.clock.nowMs + cluster.timing.commandMs;
      }
    }
  }

  const client =
    (run: (argv: string[], context: Context) => Process): Program =>
    async (invocation) =>
      follow(
        invocation,
        await contextFor(invocation),
        (context) => run(invocation.args, context),
        () => false,
      );

  return { kubectl, k: kubectl, curl: client(runCurl), wget: client(runWget) };
}

function commandOf(kubectl: string[], namespace: string, read: Record<string, string>): Command {
  const files = Object.entries(read).map(([name, text]) => ({ name, text }));
  return { kubectl: [...kubectl], ...(namespace !== 'default' && { namespace }), ...(files.length > 0 && { files }) };
}

/** Drops what a command prints before it first waits. If it ends without waiting, that was its result, and is shown. */
function* quietlyAtFirst(start: (context: Context) => Process, context: Context): Process {
  let held: (() => void)[] | undefined = [];
  const quiet = (write: Context['out']) => (text: string) => (held ? void held.push(() => write(text)) : write(text));
  const process = start({ ...context, out: quiet(context.out), err: quiet(context.err) });
  const first = process.next();
  if (first.done) for (const write of held) write();
  held = undefined;
  if (first.done) return first.value;
  yield first.value;
  return yield* process;
}
