import { ApiError } from '../../kube/errors';
import { KINDS } from '../../kube/kinds';
import type { Call } from '../command';
import { notSimulated } from '../failure';
import { BUILD } from './version';

const RESOURCE_PATH = /^\/(?:api\/(v1)|apis\/([^/]+\/[^/]+))(?:\/namespaces\/([^/]+))?\/([a-z]+)(?:\/([^/?]+))?$/;

/** `get --raw`: the health endpoints, the version, and objects by their path. */
export function getRaw({ cluster }: Call, path: string): string {
  if (/^\/(healthz|livez|readyz)$/.test(path)) return 'ok';
  if (path === '/version') return `${JSON.stringify(BUILD, null, 2)}\n`;
  const [, core, grouped, namespace, plural, name] = RESOURCE_PATH.exec(path) ?? [];
  if (!plural) throw notSimulated(`The path ${path}`, 'Objects, /version and /healthz can be read.');
  const info = KINDS.find((each) => each.apiVersion === (core ?? grouped) && each.plural === plural);
  if (!info) throw new ApiError('NotFound', 'the server could not find the requested resource');
  const { kind, apiVersion } = info;
  const found = name
    ? cluster.api.get(kind, namespace ?? '', name)
    : { kind: `${kind}List`, apiVersion, metadata: {}, items: cluster.api.list(kind, namespace) };
  return `${JSON.stringify(found)}\n`;
}
