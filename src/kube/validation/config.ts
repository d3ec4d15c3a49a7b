import { sameJson } from '../canonicalJson';
import type { ConfigMap, Secret } from '../types';
import { checkConfigKey } from './formats';
import type { Report } from './report';

const MAX_BYTES = 1024 * 1024;

/** The keys that a Secret of each type must have. */
const SECRET_KEYS = new Map([
  ['kubernetes.io/tls', ['tls.crt', 'tls.key']],
  ['kubernetes.io/dockercfg', ['.dockercfg']],
  ['kubernetes.io/dockerconfigjson', ['.dockerconfigjson']],
  ['kubernetes.io/ssh-auth', ['ssh-privatekey']],
  ['kubernetes.io/basic-auth', ['username', 'password']],
]);

function validateFrozen(
  object: Partial<ConfigMap | Secret>,
  previous: typeof object | undefined,
  report: Report,
): void {
  if (!previous?.immutable) return;
  const [now, before] = [object, previous] as Partial<ConfigMap>[];
  for (const field of ['immutable', 'data', 'binaryData'] as const) {
    if (!sameJson(now?.[field], before?.[field])) {
      report.at(field).forbidden('field is immutable when `immutable` is set');
    }
  }
}

/** Returns the length of the values. */
function validateKeys(data: Record<string, string> = {}, report: Report): number {
  for (const key of Object.keys(data)) report.key(key).format(key, checkConfigKey);
  return Object.values(data).reduce((length, value) => length + value.length, 0);
}

function validateSize(textLength: number, base64Length: number, report: Report): void {
  if (textLength + base64Length * 0.75 > MAX_BYTES) report.add('Too long', `may not be more than ${MAX_BYTES} bytes`);
}

export function validateConfigMap(configMap: ConfigMap, report: Report, previous?: ConfigMap): void {
  const { data = {}, binaryData = {} } = configMap;
  validateFrozen(configMap, previous, report);
  const textLength = validateKeys(data, report.at('data'));
  for (const key of Object.keys(data)) {
    if (Object.hasOwn(binaryData, key))
      report.at('data').key(key).invalid(key, 'duplicate of key present in binaryData');
  }
  validateSize(textLength, validateKeys(binaryData, report.at('binaryData')), report.key(''));
}

export function validateSecret(secret: Secret, report: Report, previous?: Secret): void {
  const { type = '', data = {} } = secret;
  if (previous) report.at('type').immutable(type, previous.type);
  validateFrozen(secret, previous, report);
  validateSize(0, validateKeys(data, report.at('data')), report.at('data'));
  const missing = SECRET_KEYS.get(type)?.filter((key) => !(key in data)) ?? [];
  // For basic auth, either key will do.
  if (type.endsWith('basic-auth') && missing.length < 2) return;
  for (const key of missing) report.at('data').key(key).required();
}
