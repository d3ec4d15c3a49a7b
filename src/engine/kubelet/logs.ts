import type { Cluster } from '../cluster';
import { EPOCH_MS } from '../core/clock';
import type { Store } from '../core/store';
import type { PodEntry } from '../pods/podEntry';
import type { Attempt } from './attempt';
import { environmentOf, mountedFile } from './podFacts';
import type { LogLine } from './program';

export type { LogLine };

/** A log that loops for days is cut to its end, as rotation would. */
const MAX_LINES = 10_000;

/** What a container has printed by a time: its command's `echo`s, and a line for each thing that the app does. */
export function podLogs(
  cluster: Pick<Cluster, 'clock'>,
  pod: PodEntry,
  container: string,
  { previous = false, atMs = cluster.clock.nowMs }: { previous?: boolean; atMs?: number } = {},
): LogLine[] {
  const workers = [...(pod.worker?.inits ?? []), ...(pod.worker?.mains ?? [])];
  const worker = workers.find(({ plan }) => plan.container.name === container);
  const attempts = worker?.attempts.filter(({ startedMs }) => startedMs <= atMs) ?? [];
  // While a container waits to be restarted, its last run is both the current log and the previous one.
  const waiting = (attempts.at(-1)?.endedMs ?? Infinity) <= atMs && worker?.state.waiting !== undefined;
  const attempt = attempts.at(previous && !waiting ? -2 : -1);
  if (!worker || !attempt) return [];

  const untilMs = Math.min(atMs, attempt.endedMs);
  const echoes = completed(worker.cluster.store, pod, attempt, scriptLines(attempt, untilMs));
  return [...echoes, ...appLines(attempt)].filter((line) => line.atMs <= untilMs).sort((a, b) => a.atMs - b.atMs);
}

function scriptLines({ plan, startedMs }: Attempt, untilMs: number): LogLine[] {
  const { lines, loop } = plan.program;
  const shifted = (some: LogLine[], byMs: number): LogLine[] =>
    some.map(({ atMs, text }) => ({ atMs: atMs + byMs, text }));
  const body = loop ? lines.slice(loop.fromLine) : [];
  if (!loop || body.length === 0) return shifted(lines, startedMs);
  const rounds = Math.floor((untilMs - startedMs) / loop.everyMs) + 1;
  const firstRound = Math.max(0, rounds - Math.ceil(MAX_LINES / body.length));
  const repeats = Array.from({ length: rounds - firstRound }, (_, index) =>
    shifted(body, startedMs + (firstRound + index) * loop.everyMs),
  );
  return [...shifted(lines.slice(0, loop.fromLine), startedMs), ...repeats.flat()];
}

function appLines({ plan, startedMs, endedMs, exitCode, signalledMs, crashesAtMs, warm }: Attempt): LogLine[] {
  const { program, container, works, app } = plan;
  const crashed = exitCode === 1 && endedMs === (warm ? 0 : startedMs) + crashesAtMs;
  const crash = crashed ? [{ atMs: endedMs, text: 'fatal error, exiting with code 1' }] : [];
  if (program.appAtMs === Infinity) return crash;
  const lines = [{ atMs: startedMs + (warm ? 0 : program.appAtMs), text: `${container.image} starting` }];
  if (works) {
    if (exitCode === 0 && signalledMs === Infinity) lines.push({ atMs: endedMs, text: 'work finished' });
  } else if (crashesAtMs > plan.listensAtMs || warm) {
    const port = container.ports?.[0]?.containerPort ?? app.ports[0] ?? 80;
    lines.push({ atMs: startedMs + (warm ? 0 : plan.listensAtMs), text: `listening on port ${port}` });
  }
  const reaction = { exit: 'shutting down', drain: 'finishing requests in flight', ignore: 'ignoring it' }[
    app.onSigterm
  ];
  if (program.deafUntilMs !== Infinity) lines.push({ atMs: signalledMs, text: `received SIGTERM, ${reaction}` });
  return [...lines, ...crash];
}

/** Fills in what only the Pod knows. A file whose contents we do not have prints nothing. */
function completed(store: Store, pod: PodEntry, attempt: Attempt, lines: LogLine[]): LogLine[] {
  const { plan, startedMs } = attempt;
  const variables = environmentOf(store, pod, plan.container, startedMs);
  const outputOf = (command: string, atMs: number): string | undefined => {
    if (command === 'hostname') return variables.get('HOSTNAME');
    if (command === 'env') return Array.from(variables, (pair) => pair.join('=')).join('\n');
    if (command !== 'date')
      return mountedFile(store, pod, plan.container, command.slice('cat '.length), { startedMs, atMs });
    return new Date(EPOCH_MS + atMs)
      .toUTCString()
      .replace(
        /(\w+), 0?(\d+) (\w+) (\d+) (\S+) GMT/,
        (_, weekday: string, day: string, month: string, year: string, time: string) =>
          `${weekday} ${month} ${day.padStart(2)} ${time} UTC ${year}`,
      );
  };
  return lines.flatMap(({ atMs, text }) => {
    const whole = text.replace(
      /\$\((hostname|env|date|cat \S+)\)|\$\((\w+)\)|\$\{?(\w+)\}?/g,
      (found, command?: string, reference?: string, name?: string) =>
        command
          ? (outputOf(command, atMs)?.replace(/\n$/, '') ?? '')
          : (variables.get(reference ?? name ?? '') ?? (reference ? found : '')),
    );
    return whole === '' && text.startsWith('$(') ? [] : whole.split('\n').map((line) => ({ atMs, text: line }));
  });
}
