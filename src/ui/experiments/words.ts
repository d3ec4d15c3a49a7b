import type { Changes, Measure } from '../../experiments/figures';
import { translator } from '../../locales/catalogue';
import { describeProblem } from '../../locales/describeProblem';
import { experimentMessages } from '../../locales/en/experiments';
import { formatDuration, formatNumber } from '../../locales/format';
import { isSettingId } from '../../scenario/edit/settings';
import type { Problem } from '../../scenario/problems';
import { formatSetting, settingLabel } from '../controls/display';

const t = translator(experimentMessages);

/** To a tenth where that matters, so that it fits in a cell. */
export function formatAmount(amount: number): string {
  return formatNumber(Math.abs(amount) < 100 ? Math.round(amount * 10) / 10 : Math.round(amount));
}

export function formatMeasure(measure: Measure, amount: number | undefined): string {
  if (amount === undefined) return t('none');
  return measure === 'seconds' ? formatDuration(amount * 1000) : formatAmount(amount);
}

/** "maxSurge 2, maxUnavailable 25%" */
export function describeChanges(changes: Changes): string {
  return Object.keys(changes)
    .filter(isSettingId)
    .map((id) => `${settingLabel(id)} ${formatSetting(id, changes[id] ?? null)}`)
    .join(', ');
}

/** No problem at all means that the worker failed. */
export function describeRefusal([problem]: readonly Problem[]): string {
  return problem ? describeProblem(problem).text : t('workerFailed');
}

export function describeUnopened(problems: readonly Problem[]): string {
  return t('cannotOpen', { reason: describeRefusal(problems) });
}
