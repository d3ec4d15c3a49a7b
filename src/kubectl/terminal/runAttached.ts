import type { Process } from '../../engine/core/process';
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
    const statements = readOneShot(flags.string('image'), [...args.slice(1), ...trailing]);
    const plainFlags = flags.without('rm', 'attach', 'stdin', 'tty', 'quiet').toArgs();
    const created = yield* plainly(call, ['run', ...args, ...plainFlags, '--', ...trailing], true);
    if (created !== 0) return created;

    const pod = call.cluster.api.get('Pod', namespace, name);
    const deadlineMs = call.cluster.clock.nowMs + flags.durationMs('pod-running-timeout');
    const started = yield* waitUntil(call, pod, deadlineMs, hasStarted);
    const exitCode = started ? yield* runOneShot(statements, call) : 0;
    if (flags.bool('rm')) yield* plainly(call, ['delete', 'pod', name, '--now', '-n', namespace], flags.bool('quiet'));
    if (!started) throw new KubectlError('timed out waiting for the condition');
    if (exitCode === 0 || flags.string('restart') !== 'Never') return 0;
    call.err(`pod ${namespace}/${name} terminated (Error)\n`);
    return exitCode;
  },
};

function hasStarted(pod: Pod | undefined): boolean {
  return pod !== undefined && pod.status.phase !== 'Pending';
}

/** Runs a command that replay knows, and has it stored as the step. */
function plainly(call: Call, argv: string[], quiet: boolean): Process {
  call.onEquivalent?.(argv, {});
  return runKubectl(argv, quiet ? { ...call, out: () => undefined } : call, WRITE_COMMANDS);
}
