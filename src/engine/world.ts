import type { Labels, Taint } from '../kube/types';

/** Everything about a cluster that is not an API object. With the writes made to it, it decides a run. */
export interface World {
  seed: number;
  timing: 'realistic' | 'textbook';
  /** Every rule that matches an image applies, later ones over earlier ones. */
  apps: readonly AppRule[];
  nodes: NodePool;
  /** Sent to every Service that has a selector. */
  requestsPerSecond: number;
}

export interface NodePool {
  count: number;
  cpu: string;
  memory: string;
  /** Room for Pods on one node. */
  pods: number;
  /** Nodes are dealt out over this many `topology.kubernetes.io/zone` values; 0 leaves the label off. */
  zones?: number;
  /** Names for the first nodes. The rest are `node-N`. */
  names?: string[];
  labels?: Labels;
  taints?: Taint[];
  /** Further allocatable resources, such as `nvidia.com/gpu`. */
  resources?: Record<string, string>;
}

export interface AppBehaviour {
  /** The registry does not have the image. */
  missing: boolean;
  pullSeconds: number;
  /** From the start of the process until it listens. */
  bootSeconds: number;
  /** The ports that it listens on. Empty means any. */
  ports: readonly number[];
  /** Patterns of HTTP paths that answer 404. */
  failingPaths: readonly string[];
  /** Its readiness probe never passes. */
  neverReady: boolean;
  /** It exits with code 1 this long after every start. */
  crashAfterSeconds: number | null;
  /** It exits with code 1 on its first starts in a Pod, and works after them. */
  crashesOnFirstStarts: number;
  /** `exit` stops at once, `drain` serves on for `drainSeconds` first, and `ignore` waits for SIGKILL. */
  onSigterm: 'exit' | 'drain' | 'ignore';
  drainSeconds: number;
  /** The share of requests, from 0 to 1, that get an error although the probes pass. */
  errorRate: number;
  /** Requests a second that one Pod can answer. */
  capacity: number | null;
  /** CPU that one request costs, which is what an autoscaler sees. */
  cpuMsPerRequest: number;
  /** How long it works before it succeeds, in a Job or as an init container. */
  workSeconds: number;
}

export interface AppRule extends Partial<AppBehaviour> {
  /** A pattern in which `*` stands for any text. */
  image: string;
}

export const HEALTHY_APP: AppBehaviour = {
  missing: false,
  pullSeconds: 0.5,
  bootSeconds: 0,
  ports: [],
  failingPaths: [],
  neverReady: false,
  crashAfterSeconds: null,
  crashesOnFirstStarts: 0,
  onSigterm: 'exit',
  drainSeconds: 5,
  errorRate: 0,
  capacity: null,
  cpuMsPerRequest: 5,
  workSeconds: 3,
};

/** What tutorials use to show a failure. */
export const DEFAULT_APP_RULES: readonly AppRule[] = [
  { image: '*', failingPaths: ['*no-such*'] },
  ...['*no-such*', '*:1.16.123', '*:1.161', '*:1.91', '*:sometag'].map((image) => ({ image, missing: true })),
];

export const DEFAULT_WORLD: World = {
  seed: 1,
  timing: 'realistic',
  apps: DEFAULT_APP_RULES,
  nodes: { count: 3, cpu: '4', memory: '16Gi', pods: 110 },
  requestsPerSecond: 50,
};

/** Matches without a regular expression, so that no pattern from a link can take long. */
export function matchesPattern(pattern: string, text: string): boolean {
  const [head = '', ...pieces] = pattern.split('*');
  const tail = pieces.pop();
  if (tail === undefined) return pattern === text;
  if (!text.startsWith(head)) return false;
  let position = head.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.length - tail.length >= position && text.endsWith(tail);
}

export function behaviourOf(rules: readonly AppRule[], image: string): AppBehaviour {
  const behaviour = { ...HEALTHY_APP };
  for (const { image: pattern, ...fields } of rules) {
    if (matchesPattern(pattern, image)) Object.assign(behaviour, fields);
  }
  return behaviour;
}
