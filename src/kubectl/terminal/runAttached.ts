import type { Process } from '../../engine/core/process';
import { podLogs } from '../../engine/kubelet/logs';
import { readProgram } from '../../engine/kubelet/program';
import type { Pod } from '../../kube/types';
import type { Flags } from '../args';
import type { Call, Command } from '../command';
import { KubectlError, usageError } from '../failure';
import { runKubectl } from '../kubectl';
import { checkRunFlags, run } from '../write/run';
import { waitUntil } from '../write/waiting';
import { WRITE_COMMANDS } from '../writeCommands';
import { readOneShot, runOneShot } from './oneShot';

function attaches(flags: Flags): boolean {
  return flags.bool(flags.has('attach') ? 'attach' : 'stdin');
}

/** `kubectl run`, which with `-i` or `--attach` also shows what the Pod's command does, and with `--rm` deletes the Pod. */
export const runAttached: Command = {
  ...run,
  hasEquivalents: attaches,
  *run(call) {
    const { flags, args, trailing, namespace } = call;
    const [name] = args;
    if (name === undefined) return yield* run.run(call);
    checkRunFlags(call);
    if (!attaches(flags)) {
      if (flags.bool('rm')) throw usageError(call, '--rm should only be used for attached containers');
      return yield* run.run(call);
    }
    if (flags.string('dry-run') !== 'none')
      throw usageError(
        call,
        "--dry-run=[server|client] can't be used with attached containers options (--attach, --stdin, or --tty)",
      );
    const argv = [...args.slice(1), ...trailing];
    const statements = onlyPrints(argv) ? undefined : readOneShot(flags.string('image'), argv);
    const plainFlags = flags.without('rm', 'attach', 'stdin', 'tty', 'quiet').toArgs();
    const created = yield* plainly(call, ['run', ...args, ...plainFlags, '--', ...trailing], true);
    if (created !== 0) return created;

    const pod = call.cluster.api.get('Pod', namespace, name);
    const deadlineMs = call.cluster.clock.nowMs + flags.durationMs('pod-running-timeout');
    const started = yield* waitUntil(call, pod, deadlineMs, hasStarted);
    const exitCode = started ? yield* statements ? runOneShot(statements, call) : relayLogs(call, name) : 0;
    if (flags.bool('rm')) yield* plainly(call, ['delete', 'pod', name, '--now', '-n', namespace], flags.bool('quiet'));
    if (!started) throw new KubectlError('timed out waiting for the condition');
    if (exitCode === 0 || flags.string('restart') !== 'Never') return 0;
    call.err(`pod ${namespace}/${name} terminated (Error)\n`);
    return exitCode;
  },
};

/** The kubelet can follow it to its end, and knows all that it prints. */
function onlyPrints(argv: readonly string[]): boolean {
  const { appAtMs, exitAtMs, lines } = readProgram(argv, new Map());
  const isKnown = lines.length > 0 && !lines.some(({ text }) => text.includes('$(cat '));
  return appAtMs === Infinity && exitAtMs !== Infinity && isKnown;
}

/** Prints what the first run of the Pod's container writes, as it is written. */
function* relayLogs({ cluster, namespace, out }: Call, name: string): Process {
  const pod = cluster.store.table('Pod').get(namespace, name);
  const attempt = pod?.worker?.mains[0]?.attempts[0];
  if (!pod || !attempt) return 0;
  const { container, program } = attempt.plan;
  const endsAtMs = attempt.startedMs + program.exitAtMs;
  for (const { atMs, text } of podLogs(cluster, pod, container.name, { atMs: endsAtMs })) {
    if (atMs > cluster.clock.nowMs) yield { afterMs: atMs - cluster.clock.nowMs };
    out(`${text}\n`);
  }
  yield { afterMs: Math.max(0, endsAtMs - cluster.clock.nowMs) };
  return program.exitCode;
}

function hasStarted(pod: Pod | undefined): boolean {
  return pod !== undefined && pod.status.phase !== 'Pending';
}

/** Runs a command that replay knows, and has it stored as the step. */
function plainly(call: Call, argv: string[], quiet: boolean): Process {
  call.onEquivalent?.(argv, {});
  return runKubectl(argv, quiet ? { ...call, out: () => undefined } : call, WRITE_COMMANDS);
}
