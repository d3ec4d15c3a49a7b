/** A scenario may come from a stranger, so every field is checked, and one that is not known is an error. */
import * as v from 'valibot';
import { checkLimit, LIMITS } from '../../kube/limits';
import { checkLabelValue, checkQualifiedName, checkSubdomain } from '../../kube/names';
import { parseQuantity } from '../../kube/quantity';
import { type SettingId, SETTINGS, type SettingValue } from '../edit/settings';
import { ProblemError, refuse } from '../problems';
import { EMPTY_SCENARIO, FORMAT_VERSION, type Scenario, type Step, versionFile, versionsOf } from '../scenario';
import {
  FILE,
  FLAG,
  fields,
  type LineOf,
  list,
  named,
  number,
  oneOf,
  problemOf,
  SECONDS,
  TEXT,
  test,
  whole,
  within,
} from './schema';

const MOST_REQUESTS = 1e9;

const QUANTITY = v.pipe(
  test<string | number>('a quantity, such as 4, 500m or 16Gi', (value) =>
    /^[sn]/.test(typeof value) && within(parseQuantity(String(value)), 0, 2 ** 61)),
  v.transform(String),
);
const KEY = named('a label key', checkQualifiedName);

const APP_RULE = fields({
  image: TEXT,
  missing: v.optional(FLAG),
  pullSeconds: v.optional(SECONDS),
  bootSeconds: v.optional(SECONDS),
  ports: v.optional(list(whole(1, 65_535), 100)),
  failingPaths: v.optional(list(TEXT, 100)),
  neverReady: v.optional(FLAG),
  crashAfterSeconds: v.nullish(SECONDS),
  crashesOnFirstStarts: v.optional(whole(0, 1_000)),
  onSigterm: v.optional(oneOf('exit', 'drain', 'ignore')),
  drainSeconds: v.optional(SECONDS),
  errorRate: v.optional(number(0, 1)),
  capacity: v.nullish(number(0, MOST_REQUESTS)),
  cpuMsPerRequest: v.optional(number(0, 60_000)),
  workSeconds: v.optional(SECONDS),
});

const NODES = fields({
  count: v.optional(whole(0, Number.MAX_SAFE_INTEGER), EMPTY_SCENARIO.nodes.count),
  cpu: v.optional(QUANTITY, EMPTY_SCENARIO.nodes.cpu),
  memory: v.optional(QUANTITY, EMPTY_SCENARIO.nodes.memory),
  pods: v.optional(whole(0, LIMITS.pods), EMPTY_SCENARIO.nodes.pods),
  zones: v.optional(whole(0, LIMITS.nodes)),
  names: v.optional(list(named('a node name', checkSubdomain), LIMITS.nodes)),
  labels: v.optional(v.record(KEY, named('a label value', checkLabelValue), 'a map of labels')),
  taints: v.optional(
    list(
      fields({ key: KEY, value: v.optional(TEXT), effect: oneOf('NoSchedule', 'PreferNoSchedule', 'NoExecute') }),
      100,
    ),
  ),
  resources: v.optional(v.record(KEY, QUANTITY, 'a map of quantities')),
  fit: v.optional(FLAG),
});

const at = v.optional(SECONDS);
const STEPS = {
  kubectl: fields({
    at,
    kubectl: list(TEXT),
    namespace: v.optional(TEXT),
    files: v.optional(list(FILE)),
    refs: v.optional(
      list(fields({ name: TEXT, owner: TEXT, revision: v.optional(whole(0, 1e9)), serial: v.optional(whole(0, 1e9)) })),
    ),
    interruptAfter: v.optional(SECONDS),
  }),
  wait: fields({ at, wait: SECONDS }),
  failNode: fields({ at, failNode: TEXT }),
  recoverNode: fields({ at, recoverNode: TEXT }),
  addNodes: fields({ at, addNodes: whole(1, LIMITS.nodes) }),
  load: fields({ at, load: number(0, MOST_REQUESTS) }),
};

const STEP = v.lazy(
  (step) =>
    Object.entries(STEPS).find(([key]) => Object.hasOwn(Object(step), key))?.[1] ??
    test<Step>(`a step with one of ${Object.keys(STEPS).join(', ')}`, () => false),
);

const SCENARIO = fields({
  version: v.literal(FORMAT_VERSION, String(FORMAT_VERSION)),
  title: v.optional(TEXT, EMPTY_SCENARIO.title),
  initial: v.optional(
    fields({ name: v.optional(TEXT, EMPTY_SCENARIO.initial.name), text: TEXT }),
    EMPTY_SCENARIO.initial,
  ),
  supply: v.optional(FLAG, EMPTY_SCENARIO.supply),
  steps: v.optional(v.array(STEP, 'a list'), []),
  workspace: v.optional(list(FILE), []),
  apps: v.optional(list(APP_RULE, 2 * LIMITS.steps), EMPTY_SCENARIO.apps),
  traffic: v.optional(fields({ requestsPerSecond: number(0, MOST_REQUESTS) }), EMPTY_SCENARIO.traffic),
  nodes: v.optional(NODES, {}),
  timing: v.optional(oneOf('realistic', 'textbook'), EMPTY_SCENARIO.timing),
  seed: v.optional(whole(0, 2 ** 31 - 1), EMPTY_SCENARIO.seed),
});

/** Fills in what is left out. Throws a ProblemError, or a LimitError. */
export function checkScenario(input: unknown, lineOf?: LineOf): Scenario {
  const { version, steps } = Object(input) as Partial<Record<keyof Scenario, unknown>>;
  if (typeof version === 'number' && version > FORMAT_VERSION) refuse({ code: 'newerScenario', version });
  if (Array.isArray(steps)) checkLimit('steps', steps.length);
  const { success, output, issues } = v.safeParse(SCENARIO, input);
  if (!success) throw new ProblemError(issues.slice(0, 20).map((issue) => problemOf(issue, lineOf)));
  const scenario: Scenario = output;
  checkLimit('nodes', scenario.nodes.count);
  const files = [...versionsOf(scenario).map((id) => versionFile(scenario, id)), ...scenario.workspace];
  for (const file of files) checkLimit('manifestBytes', file?.text.length ?? 0);
  checkLimit(
    'linkBytes',
    files.reduce((bytes, file) => bytes + (file?.text.length ?? 0), 0),
  );
  return scenario;
}

/** Checks the type alone. Whether the value makes sense is for the API, or for `checkScenario`, to say. */
export function checkSettingValue(setting: SettingId, value: SettingValue): void {
  const { type, optional } = SETTINGS[setting];
  const isNumber = Number.isFinite(value);
  const [fits, expected] = {
    number: [isNumber, 'a number'] as const,
    intOrPercent: [isNumber || typeof value === 'string', 'a number or a percentage'] as const,
    boolean: [typeof value === 'boolean', 'true or false'] as const,
    choice: [typeof value === 'string', 'text'] as const,
    text: [typeof value === 'string', 'text'] as const,
  }[type];
  if (!fits && !(optional && value === null)) refuse({ code: 'badScenario', path: setting, expected });
}
