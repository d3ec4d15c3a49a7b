import { formatCheck } from '../names';
import type { Container, Probe } from '../types';
import { validatePort } from './formats';
import type { Report } from './report';

type Handler = Pick<Probe, 'exec' | 'httpGet' | 'tcpSocket' | 'grpc'> & { sleep?: { seconds: number } };

export const PROBES = ['livenessProbe', 'readinessProbe', 'startupProbe'] as const;
const ACTIONS = ['exec', 'httpGet', 'tcpSocket', 'grpc', 'sleep'] as const;

const checkHeaderName = formatCheck(
  "a valid HTTP header must consist of alphanumeric characters or '-'",
  '[-A-Za-z0-9]+',
  ['X-Header-Name'],
);

function validateHandler(handler: Handler, graceSeconds: number, report: Report): void {
  const [action, ...others] = ACTIONS.filter((name) => handler[name]);
  if (!action) return report.required('must specify a handler type');

  const { exec, httpGet, sleep } = handler;
  const field = report.at(action);
  if (action === 'exec') {
    if (!exec?.command) field.at('command').required();
  } else if (action !== 'sleep') {
    validatePort(handler[action]?.port ?? 0, field.at('port'));
  } else if (sleep && (sleep.seconds < 0 || sleep.seconds > graceSeconds)) {
    field.invalid(sleep.seconds, `must be non-negative and less than terminationGracePeriodSeconds (${graceSeconds})`);
  }
  if (action === 'httpGet') {
    field.at('scheme').oneOf(httpGet?.scheme, 'HTTP', 'HTTPS');
    for (const { name } of httpGet?.httpHeaders ?? []) field.at('httpHeaders').format(name, checkHeaderName);
  }
  for (const other of others) report.at(other).forbidden('may not specify more than 1 handler type');
}

function validateProbe(probe: Probe, isReadiness: boolean, report: Report): void {
  validateHandler(probe, 0, report);
  report.nonNegative(
    probe,
    'initialDelaySeconds',
    'timeoutSeconds',
    'periodSeconds',
    'successThreshold',
    'failureThreshold',
  );
  const { terminationGracePeriodSeconds: graceSeconds, successThreshold } = probe;
  if (graceSeconds !== undefined) {
    const grace = report.at('terminationGracePeriodSeconds');
    if (graceSeconds <= 0) grace.invalid(graceSeconds, 'must be greater than 0');
    if (isReadiness) grace.invalid(graceSeconds, 'must not be set for readinessProbes');
  }
  if (!isReadiness && successThreshold !== 1) report.at('successThreshold').invalid(successThreshold, 'must be 1');
}

export function validateHooksAndProbes(container: Container, graceSeconds: number, report: Report): void {
  for (const name of ['postStart', 'preStop'] as const) {
    const hook = container.lifecycle?.[name];
    if (hook) validateHandler(hook, graceSeconds, report.at(`lifecycle.${name}`));
  }
  for (const name of PROBES) {
    const probe = container[name];
    if (probe) validateProbe(probe, name === 'readinessProbe', report.at(name));
  }
}
