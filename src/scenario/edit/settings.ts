/**
 * Every setting that a slider, a sweep or `--vary` can change, by id. This is data alone, so the page may import it.
 * `min`, `max` and `step` are a slider's comfortable range, not limits: a typed value is never clamped.
 */

/** `intOrPercent` is a number or a string such as `25%`. `null` takes an optional field or behaviour away. */
export type SettingValue = number | string | boolean | null;

export interface Setting {
  /** `manifest` rewrites the YAML, `app` the rule for an image, and `world` the rest of the scenario. */
  target: 'manifest' | 'app' | 'world';
  /** The tab or section that it belongs in. */
  group: 'strategy' | 'pod' | 'job' | 'autoscaler' | 'budget' | 'quota' | 'app' | 'traffic' | 'nodes' | 'timing';
  type: 'number' | 'intOrPercent' | 'boolean' | 'choice' | 'text';
  unit?: 'seconds' | 'percent' | 'millicores' | 'cores' | 'MiB' | 'GiB' | 'perSecond' | 'ms';
  min?: number;
  max?: number;
  step?: number;
  /** It may be `null`: off, or no limit. */
  optional?: boolean;
}

type Kind = Omit<Setting, 'target' | 'group'>;

const FLAG: Kind = { type: 'boolean' };
const CHOICE: Kind = { type: 'choice' };
const count = (min: number, max: number, unit?: Setting['unit'], step = 1): Kind => ({
  type: 'number',
  min,
  max,
  step,
  unit,
});
const seconds = (min: number, max: number, step = 1): Kind => count(min, max, 'seconds', step);
const intOrPercent = (max: number): Kind => ({ type: 'intOrPercent', min: 0, max, step: 1 });
const optional = (kind: Kind): Kind => ({ ...kind, optional: true });

const manifest = (group: Setting['group'], kind: Kind): Setting => ({ target: 'manifest', group, ...kind });
const app = (kind: Kind): Setting => ({ target: 'app', group: 'app', ...kind });
const world = (group: Setting['group'], kind: Kind): Setting => ({ target: 'world', group, ...kind });

const MANIFEST_SETTINGS = {
  strategy: manifest('strategy', CHOICE),
  replicas: manifest('strategy', count(0, 40)),
  maxSurge: manifest('strategy', intOrPercent(20)),
  maxUnavailable: manifest('strategy', intOrPercent(20)),
  partition: manifest('strategy', count(0, 10)),
  podManagementPolicy: manifest('strategy', CHOICE),
  minReadySeconds: manifest('strategy', seconds(0, 60)),
  progressDeadlineSeconds: manifest('strategy', seconds(5, 600, 5)),
  revisionHistoryLimit: manifest('strategy', count(0, 10)),

  /** The settings of a container are those of the first one. */
  readinessProbe: manifest('pod', FLAG),
  readinessPeriodSeconds: manifest('pod', seconds(1, 30)),
  readinessDelaySeconds: manifest('pod', seconds(0, 60)),
  preStopSeconds: manifest('pod', seconds(0, 30)),
  terminationGracePeriodSeconds: manifest('pod', seconds(0, 120)),
  cpuRequest: manifest('pod', count(0, 4000, 'millicores', 50)),
  memoryRequest: manifest('pod', count(0, 8192, 'MiB', 64)),

  schedule: manifest('job', { type: 'text' }),
  concurrencyPolicy: manifest('job', CHOICE),
  startingDeadlineSeconds: manifest('job', optional(seconds(0, 300, 5))),
  successfulJobsHistoryLimit: manifest('job', count(0, 10)),
  failedJobsHistoryLimit: manifest('job', count(0, 10)),
  completions: manifest('job', count(1, 20)),
  parallelism: manifest('job', count(0, 20)),
  backoffLimit: manifest('job', count(0, 10)),
  activeDeadlineSeconds: manifest('job', optional(seconds(5, 600, 5))),
  restartPolicy: manifest('job', CHOICE),
  suspend: manifest('job', FLAG),

  minReplicas: manifest('autoscaler', count(1, 20)),
  maxReplicas: manifest('autoscaler', count(1, 40)),
  targetCpuPercent: manifest('autoscaler', count(5, 100, 'percent', 5)),
  scaleDownWindowSeconds: manifest('autoscaler', seconds(0, 600, 15)),

  /** A budget has one of the two. */
  budgetMinAvailable: manifest('budget', intOrPercent(20)),
  budgetMaxUnavailable: manifest('budget', intOrPercent(20)),

  quotaPods: manifest('quota', count(0, 40)),
  quotaCpu: manifest('quota', count(0, 16_000, 'millicores', 100)),
};

/** Named as in `AppBehaviour`, but for `errorPercent`. */
const APP_SETTINGS = {
  bootSeconds: app(seconds(0, 60)),
  pullSeconds: app(seconds(0, 60, 0.5)),
  workSeconds: app(seconds(1, 180)),
  onSigterm: app(CHOICE),
  drainSeconds: app(seconds(0, 60)),
  capacity: app(optional(count(1, 200, 'perSecond'))),
  cpuMsPerRequest: app(count(0, 100, 'ms')),
  missing: app(FLAG),
  neverReady: app(FLAG),
  crashAfterSeconds: app(optional(seconds(0, 120))),
  crashesOnFirstStarts: app(count(0, 10)),
  errorPercent: app(count(0, 100, 'percent', 5)),
};

const WORLD_SETTINGS = {
  requestsPerSecond: world('traffic', count(0, 1000, 'perSecond', 10)),
  /** Setting the number or size of the nodes turns this off. */
  fitNodes: world('nodes', FLAG),
  nodes: world('nodes', count(1, 20)),
  nodeCpu: world('nodes', count(0.5, 32, 'cores', 0.5)),
  nodeMemory: world('nodes', count(1, 64, 'GiB')),
  zones: world('nodes', count(0, 5)),
  timing: world('timing', CHOICE),
  seed: world('timing', count(1, 100)),
};

export type ManifestSettingId = keyof typeof MANIFEST_SETTINGS;
export type AppSettingId = keyof typeof APP_SETTINGS;
export type WorldSettingId = keyof typeof WORLD_SETTINGS;
export type SettingId = ManifestSettingId | AppSettingId | WorldSettingId;

/** In the order in which they are shown. */
export const SETTINGS: Record<SettingId, Setting> = { ...MANIFEST_SETTINGS, ...APP_SETTINGS, ...WORLD_SETTINGS };

export function isSettingId(id: string): id is SettingId {
  return Object.hasOwn(SETTINGS, id);
}

export function isManifestSetting(id: SettingId): id is ManifestSettingId {
  return SETTINGS[id].target === 'manifest';
}

export function isAppSetting(id: SettingId): id is AppSettingId {
  return SETTINGS[id].target === 'app';
}

/** What a control shows. */
export interface ControlValue {
  /** As written, even if the API refuses it; the default where nothing is written. */
  value: SettingValue;
  /** For a `choice`. */
  choices?: readonly string[];
  /** It has no effect as things are: maxSurge under Recreate, or a probe's period with no probe. */
  inactive?: boolean;
  /** Its line, from 1, in the text that was read, if it is written there. */
  line?: number;
  /** When a later step gives it another value. */
  changedAgainAtMs?: number;
}

/** A setting that does not apply to the workload is missing. */
export type ControlValues = Partial<Record<SettingId, ControlValue>>;
