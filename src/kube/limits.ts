/** What the playground agrees to simulate. Past one of these it refuses, and names the limit. */
export const LIMITS = {
  manifestBytes: 2_000_000,
  replicas: 10_000,
  containers: 100,
  nodes: 500,
  steps: 1_000,
  simulatedDays: 30,
  /** Pods that exist at once: a 100% surge of the largest workload, with as many again Terminating. */
  pods: 40_000,
  /** Writes that one run keeps, at about 1 kB each. Rolling 10,000 replicas one at a time takes about 210,000. */
  changes: 400_000,
  /** The parser holds all of a document's at once. 2 MB of ordinary YAML has about half as many. */
  yamlTokens: 1_000_000,
  yamlAliases: 1_000,
  nesting: 100,
  linkBytes: 8_000_000,
} as const;

export type LimitName = keyof typeof LIMITS;

const UNITS: Record<LimitName, string> = {
  manifestBytes: 'bytes of manifests',
  replicas: 'replicas',
  containers: 'containers in one Pod',
  nodes: 'nodes',
  steps: 'steps',
  simulatedDays: 'simulated days',
  pods: 'Pods at once',
  changes: 'changes in one run',
  yamlTokens: 'YAML tokens in one document',
  yamlAliases: 'YAML aliases',
  nesting: 'levels of nesting',
  linkBytes: 'bytes in an unpacked link',
};

export class LimitError extends Error {
  constructor(readonly limit: LimitName) {
    super(`the playground's limit is ${LIMITS[limit].toLocaleString('en')} ${UNITS[limit]}`);
  }
}

export function checkLimit(limit: LimitName, amount: number): void {
  if (amount > LIMITS[limit]) throw new LimitError(limit);
}
