/** The settings that are not in the YAML: how images behave, traffic, nodes and timing. */
import { type AppBehaviour, type AppRule, behaviourOf, type NodePool } from '../../engine/world';
import { parseQuantity } from '../../kube/quantity';
import type { Scenario } from '../scenario';
import type { AppSettingId, ControlValue, SettingValue, WorldSettingId } from './settings';

const GIBIBYTE = 2 ** 30;
const FAULTS: readonly AppSettingId[] = [
  'missing',
  'neverReady',
  'crashAfterSeconds',
  'crashesOnFirstStarts',
  'errorPercent',
];

const behaviourKey = (setting: AppSettingId): keyof AppBehaviour =>
  setting === 'errorPercent' ? 'errorRate' : setting;

export function appControl(apps: readonly AppRule[], image: string, setting: AppSettingId): ControlValue {
  const behaviour = behaviourOf(apps, image);
  if (setting === 'errorPercent') return { value: Math.round(behaviour.errorRate * 1e4) / 100 };
  if (setting === 'onSigterm') return { value: behaviour.onSigterm, choices: ['exit', 'drain', 'ignore'] };
  return {
    value: behaviour[setting],
    ...(setting === 'drainSeconds' && behaviour.onSigterm !== 'drain' && { inactive: true }),
  };
}

/** A fault belongs to one version, and so does anything that the version already has a value of its own for. */
export function defaultPattern(apps: readonly AppRule[], newestImage: string, setting: AppSettingId): string {
  const hasOwn = apps.some((rule) => rule.image === newestImage && behaviourKey(setting) in rule);
  return hasOwn || FAULTS.includes(setting) ? newestImage : '*';
}

/** Sets one behaviour in the rule for a pattern, or adds a rule at the place where the value will hold. */
export function withAppSetting(
  apps: readonly AppRule[],
  image: string,
  setting: AppSettingId,
  value: SettingValue,
): AppRule[] {
  const key = behaviourKey(setting);
  const fields = { [key]: setting === 'errorPercent' ? Number(value) / 100 : value };
  const own = apps.findLastIndex((rule) => rule.image === image && key in rule);
  // The rule for every image gives way to any other, and the rule for one image overrides all.
  const index =
    own >= 0
      ? own
      : image === '*'
        ? apps.findIndex((rule) => rule.image === image)
        : apps.at(-1)?.image === image
          ? apps.length - 1
          : -1;
  if (index < 0) return image === '*' ? [{ image, ...fields }, ...apps] : [...apps, { image, ...fields }];
  return apps.map((rule, place) => (place === index ? { ...rule, ...fields } : rule));
}

/** `nodes` is the pool that the run has, which may have grown from the scenario's. */
export function worldControls(scenario: Scenario, nodes: NodePool): Record<WorldSettingId, ControlValue> {
  return {
    requestsPerSecond: { value: scenario.traffic.requestsPerSecond },
    fitNodes: { value: scenario.nodes.fit ?? false },
    nodes: { value: nodes.count },
    nodeCpu: { value: parseQuantity(nodes.cpu) },
    nodeMemory: { value: parseQuantity(nodes.memory) / GIBIBYTE },
    zones: { value: nodes.zones ?? 0 },
    timing: { value: scenario.timing, choices: ['realistic', 'textbook'] },
    seed: { value: scenario.seed },
  };
}

/** Once nodes are set by hand they stay as they were fitted, labels and all, but for the one change. */
export function withWorldSetting(
  scenario: Scenario,
  fitted: () => NodePool,
  setting: WorldSettingId,
  value: SettingValue,
): Scenario {
  const number = Number(value);
  const byHand = (fields: Partial<NodePool>): Scenario => ({ ...scenario, nodes: { ...fitted(), ...fields } });
  switch (setting) {
    case 'requestsPerSecond':
      return { ...scenario, traffic: { requestsPerSecond: number } };
    case 'fitNodes':
      return value ? { ...scenario, nodes: { ...scenario.nodes, fit: true } } : byHand({});
    case 'nodes':
      return byHand({ count: number });
    case 'nodeCpu':
      return byHand({ cpu: String(number) });
    case 'nodeMemory':
      return byHand({ memory: `${number}Gi` });
    case 'zones':
      return { ...scenario, nodes: { ...scenario.nodes, zones: number } };
    case 'timing':
      return { ...scenario, timing: value === 'textbook' ? 'textbook' : 'realistic' };
    case 'seed':
      return { ...scenario, seed: number };
  }
}
