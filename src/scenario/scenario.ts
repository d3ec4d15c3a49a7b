/**
 * The document that everything else is computed from. It is plain JSON, and is saved, shared and embedded as it stands,
 * so a released field keeps its meaning for ever. Times are in seconds here, for the people who write it by hand.
 */
import { type AppRule, DEFAULT_WORLD, type NodePool, type World } from '../engine/world';

export const FORMAT_VERSION = 1;

export interface Scenario {
  version: typeof FORMAT_VERSION;
  title: string;
  /** What is rolled out and Available at 0 s, as the user's own text. The text may be empty. */
  initial: TextFile;
  /** Whether `initial` is given what it needs and does not bring: a namespace, a ConfigMap, a Service and so on. */
  supply: boolean;
  steps: Step[];
  /** Other files, in the editor and the shell. They do nothing until a step applies them. */
  workspace: TextFile[];
  /** How images behave. Every rule that matches applies, later ones over earlier ones. */
  apps: AppRule[];
  traffic: { requestsPerSecond: number };
  /** With `fit`, the pool is a minimum: it grows, and gains labels, until `initial` and its rollout have room. */
  nodes: NodePool & { fit?: boolean };
  timing: World['timing'];
  seed: number;
}

export interface TextFile {
  name: string;
  text: string;
}

/** Without `at`, a step starts when the one before it has ended. */
export type Step = { at?: number } & (
  | Command
  | { wait: number }
  | { failNode: string }
  | { recoverNode: string }
  | { addNodes: number }
  /** The new number of requests a second. */
  | { load: number }
);

export interface Command {
  /** The arguments after shell expansion, without the word `kubectl`. */
  kubectl: string[];
  /** The context's namespace, if it is not `default`. */
  namespace?: string;
  /** The files that it read, by the path that it gave. `-` is standard input. */
  files?: TextFile[];
  /** What the generated names among its arguments stand for. */
  refs?: GeneratedName[];
  /** Ctrl+C ended it this many seconds after it began. */
  interruptAfter?: number;
}

/** A Pod or ReplicaSet, known by where it came from, because a what-if can change the hash in its name. */
export interface GeneratedName {
  /** As it appears in the arguments. */
  name: string;
  owner: WorkloadId;
  /** The revision's number when the step runs. Owners that have no revisions leave it out. */
  revision?: number;
  /** The Pod's place, from 0, among those made for the revision. Without it the name is the ReplicaSet's. */
  serial?: number;
}

/** `Kind/namespace/name`, as in `Deployment/default/web`. */
export type WorkloadId = string;

/** One version of the manifests: the initial one, or a file that a step read (both by index). */
export type VersionId = 'initial' | { step: number; file: number };

export const EMPTY_SCENARIO: Scenario = {
  version: FORMAT_VERSION,
  title: '',
  initial: { name: 'app.yaml', text: '' },
  supply: true,
  steps: [],
  workspace: [],
  apps: [...DEFAULT_WORLD.apps],
  traffic: { requestsPerSecond: DEFAULT_WORLD.requestsPerSecond },
  nodes: DEFAULT_WORLD.nodes,
  timing: DEFAULT_WORLD.timing,
  seed: DEFAULT_WORLD.seed,
};

export function isCommand(step: Step): step is Step & Command {
  return 'kubectl' in step;
}

export function versionFile(scenario: Scenario, version: VersionId): TextFile | undefined {
  if (version === 'initial') return scenario.initial;
  const step = scenario.steps[version.step];
  return step && isCommand(step) ? step.files?.[version.file] : undefined;
}

/** Every version of the manifests, in the order of the steps. */
export function versionsOf(scenario: Scenario): VersionId[] {
  const applied = scenario.steps.flatMap((step, index) =>
    isCommand(step) ? (step.files ?? []).map((_, file) => ({ step: index, file })) : [],
  );
  return ['initial', ...applied];
}

export function toMs(seconds: number): number {
  return Math.round(seconds * 1000);
}
