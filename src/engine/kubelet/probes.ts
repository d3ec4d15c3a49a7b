import type { Probe } from '../../kube/types';
import { matchesPattern } from '../world';
import type { ContainerPlan } from './containerPlan';
import { readProgram } from './program';

export type ProbeKind = 'Startup' | 'Readiness' | 'Liveness';

/** A probe passes during one stretch of a container's life, so its results need no polling. */
export interface ProbePlan {
  kind: ProbeKind;
  probe: Probe;
  /** From the container's start; Infinity if it never passes. */
  passesFromMs: number;
  passesUntilMs: number;
  /** From when something answers the probe, even if with an error. */
  answersFromMs: number;
  refusal: (podIp: string) => string;
  error: string;
  /** It cannot even be tried, which never counts as a failure. */
  inconclusive?: boolean;
}

type Subject = Pick<ContainerPlan, 'container' | 'app' | 'program' | 'listensAtMs'>;

export function planProbe(kind: ProbeKind, probe: Probe | undefined, subject: Subject): ProbePlan | undefined {
  if (!probe) return undefined;
  const plan = { kind, probe, ...(probe.exec ? planCommand(probe, subject) : planConnection(probe, subject)) };
  if (kind !== 'Readiness' || !subject.app.neverReady) return plan;
  return {
    ...plan,
    passesFromMs: Infinity,
    error: probe.httpGet ? 'HTTP probe failed with statuscode: 503' : plan.error,
  };
}

type Outlook = Omit<ProbePlan, 'kind' | 'probe'>;

function planConnection({ httpGet, tcpSocket, grpc }: Probe, { container, app, listensAtMs }: Subject): Outlook {
  const named = (httpGet ?? tcpSocket ?? grpc)?.port;
  const port = container.ports?.find(({ name }) => name === named)?.containerPort ?? Number(named);
  if (Number.isNaN(port)) {
    const error = `strconv.Atoi: parsing "${named}": invalid syntax`;
    return {
      passesFromMs: Infinity,
      passesUntilMs: Infinity,
      answersFromMs: 0,
      refusal: () => error,
      error,
      inconclusive: true,
    };
  }
  const open = app.ports.length === 0 || app.ports.includes(port);
  const answersFromMs = open ? listensAtMs : Infinity;
  const path = (httpGet?.path ?? '').replace(/^\/?/, '/');
  const notFound = httpGet && app.failingPaths.some((pattern) => matchesPattern(pattern, path));
  return {
    passesFromMs: notFound ? Infinity : answersFromMs,
    passesUntilMs: Infinity,
    answersFromMs,
    refusal: (ip) => {
      const refused = `dial tcp ${ip}:${port}: connect: connection refused`;
      if (httpGet) return `Get "${httpGet.scheme?.toLowerCase()}://${ip}:${port}${path}": ${refused}`;
      return tcpSocket
        ? refused
        : `timeout: failed to connect service "${ip}:${port}" within 1s: context deadline exceeded`;
    },
    error: httpGet ? 'HTTP probe failed with statuscode: 404' : '',
  };
}

function planCommand({ exec }: Probe, { container, app, program, listensAtMs }: Subject): Outlook {
  const command = exec?.command ?? [];
  const [, tool, path] =
    /(?:^|-c )(?:\S*\/)?(cat|ls|stat|test -[ef]|\[ -[ef]) (\/\S+)(?: \])?$/.exec(command.join(' ')) ?? [];
  const error = tool === 'cat' ? `cat: can't open '${path}': No such file or directory\n` : '';
  const outlook = (passesFromMs: number, passesUntilMs = Infinity): Outlook => {
    return { passesFromMs, passesUntilMs, answersFromMs: 0, refusal: () => error, error };
  };
  const whenUp = listensAtMs === Infinity ? 0 : listensAtMs;
  if (path === undefined) {
    const check = readProgram(command, new Map(), 0);
    if (check.appAtMs === Infinity) return outlook(check.exitCode === 0 ? 0 : Infinity);
    return outlook(
      command.some((word) => app.failingPaths.some((pattern) => matchesPattern(pattern, word))) ? Infinity : whenUp,
    );
  }
  const file = program.files.get(path);
  if (file) return outlook(file.fromMs, file.untilMs);
  const nobodyMakesIt = path.startsWith('/tmp/') && program.appAtMs === Infinity && !container.lifecycle?.postStart;
  return outlook(
    nobodyMakesIt || app.failingPaths.some((pattern) => matchesPattern(pattern, path)) ? Infinity : whenUp,
  );
}

/** When a probe first passes and when it then counts as failed, in cluster time. Infinity means never. */
export interface ProbeCourse {
  firstMs: number;
  periodMs: number;
  passesAtMs: number;
  /** The first failure after it has passed. */
  relapsesAtMs: number;
  /** When failures in a row reach `failureThreshold`: before it ever passes, and after. */
  givesUpAtMs: number;
  givesUpAgainAtMs: number;
}

/**
 * Probes run at `tickMs` and every period after it, but not before `initialDelaySeconds` are over.
 * In ideal timing they start exactly then, and see the app the moment that it is up.
 */
export function courseOf(plan: ProbePlan, startedMs: number, tickMs: number, ideal: boolean): ProbeCourse {
  const { periodSeconds, initialDelaySeconds = 0, successThreshold, failureThreshold } = plan.probe;
  const periodMs = periodSeconds * 1000;
  const earliestMs = startedMs + initialDelaySeconds * 1000;
  const gridMs = ideal ? Math.max(tickMs, earliestMs) : tickMs;
  const tickFrom = (atMs: number): number => gridMs + Math.max(0, Math.ceil((atMs - gridMs) / periodMs)) * periodMs;

  const firstMs = tickFrom(earliestMs);
  const upMs = startedMs + plan.passesFromMs;
  const relapsesAtMs = tickFrom(Math.max(firstMs, startedMs + plan.passesUntilMs));
  const seenMs = ideal ? Math.max(tickMs, upMs) : tickFrom(Math.max(firstMs, upMs)) + (successThreshold - 1) * periodMs;
  const passesAtMs = seenMs < relapsesAtMs ? seenMs : Infinity;
  const patienceMs = (failureThreshold - 1) * periodMs;
  return {
    firstMs,
    periodMs,
    passesAtMs,
    relapsesAtMs: passesAtMs === Infinity ? Infinity : relapsesAtMs,
    givesUpAtMs: firstMs + patienceMs < passesAtMs && !plan.inconclusive ? firstMs + patienceMs : Infinity,
    givesUpAgainAtMs: passesAtMs === Infinity ? Infinity : relapsesAtMs + patienceMs,
  };
}
