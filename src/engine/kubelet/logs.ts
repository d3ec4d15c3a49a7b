import type { Cluster } from '../cluster';
import { EPOCH_MS } from '../core/clock';
import type { PodEntry } from '../pods/podEntry';
import type { Attempt } from './attempt';
import { expandVariables, type LogLine } from './program';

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
  if (!attempt) return [];

  const untilMs = Math.min(atMs, attempt.endedMs);
  const echoes = scriptLines(attempt, untilMs).map((line) => ({
    atMs: line.atMs,
    text: expandVariables(line.text, (name) => variableOf(pod, attempt, name, line.atMs)),
  }));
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
  const { program, container, role, app } = plan;
  const crashed = exitCode === 1 && endedMs === (warm ? 0 : startedMs) + crashesAtMs;
  const crash = crashed ? [{ atMs: endedMs, text: 'fatal error, exiting with code 1' }] : [];
  if (program.appAtMs === Infinity) return crash;
  const lines = [{ atMs: startedMs + (warm ? 0 : program.appAtMs), text: `${container.image} starting` }];
  if (role === 'task' || role === 'init') {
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

function variableOf(pod: PodEntry, { plan }: Attempt, name: string, atMs: number): string | undefined {
  const { metadata, spec, status } = pod.object;
  if (name === 'HOSTNAME' || name === 'hostname') return spec.hostname ?? metadata.name;
  if (name === 'date')
    return new Date(EPOCH_MS + atMs).toUTCString().replace(/(\w+), (\d+) (\w+) (\d+) (\S+) GMT/, '$1 $3 $2 $5 UTC $4');
  if (name === 'JOB_COMPLETION_INDEX') return metadata.annotations?.['batch.kubernetes.io/job-completion-index'];
  const fields = new Map([
    ['metadata.name', metadata.name],
    ['metadata.namespace', metadata.namespace],
    ['spec.nodeName', spec.nodeName],
    ['status.podIP', status.podIP],
  ]);
  const { env = [], envFrom = [] } = plan.container;
  const from = env.find((variable) => variable.name === name)?.valueFrom;
  if (from?.fieldRef) return fields.get(from.fieldRef.fieldPath);
  const key = from?.configMapKeyRef?.key ?? name;
  const configMaps = from ? [from.configMapKeyRef] : envFrom.map(({ configMapRef }) => configMapRef);
  // A container keeps the values that it started with, whatever happens to the ConfigMap later.
  const startedMs = pod.worker?.mains[0]?.attempts.findLast((attempt) => attempt.startedMs <= atMs)?.startedMs ?? atMs;
  for (const reference of configMaps.toReversed()) {
    const data = pod.worker?.cluster.store
      .table('ConfigMap')
      .get(pod.namespace, reference?.name ?? '')
      ?.at(startedMs)?.data;
    if (data && Object.hasOwn(data, key)) return data[key];
  }
  return undefined;
}
