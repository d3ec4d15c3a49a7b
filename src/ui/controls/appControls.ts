import type { AppBehaviour, AppRule } from '../../engine/world';
import {
  type AppSettingId,
  type ControlValues,
  isAppSetting,
  isSettingId,
  SETTINGS,
  type SettingValue,
} from '../../scenario/edit/settings';

export const APP_IDS = Object.keys(SETTINGS).filter(isSettingId).filter(isAppSetting);

/** A setting's value in a behaviour or a rule, if that says anything about it. */
export function appValue(behaviour: AppBehaviour | AppRule, id: AppSettingId): SettingValue | undefined {
  if (id !== 'errorPercent') return behaviour[id];
  return behaviour.errorRate === undefined ? undefined : Math.round(behaviour.errorRate * 10_000) / 100;
}

/** The same controls, showing how one image behaves. */
export function controlsFor(behaviour: AppBehaviour, controls: ControlValues): ControlValues {
  return Object.fromEntries(
    APP_IDS.map((id) => {
      const inactive = id === 'drainSeconds' && behaviour.onSigterm !== 'drain';
      return [id, { value: appValue(behaviour, id) ?? null, choices: controls[id]?.choices, inactive }];
    }),
  );
}
