/** The line under a control: its arithmetic, or why the API refuses it. */
import { resolveIntOrPercent } from '../../kube/intOrPercent';
import { translator } from '../../locales/catalogue';
import { controlsMessages } from '../../locales/en/controls';
import type { ControlValues, SettingId, SettingValue } from '../../scenario/edit/settings';
import { isPercent, settingHint } from './display';

const t = translator(controlsMessages);

export interface Remark {
  text: string;
  tone?: 'bad';
}

/** The focused workload: its kind, and what a percentage is of, which is its replicas or its nodes. */
export interface Subject {
  kind: string | undefined;
  total: number;
}

/** Settings that mean little until they are explained, so their hint is always in view. */
const EXPLAINED: readonly SettingId[] = [
  'timing',
  'seed',
  'schedule',
  'partition',
  'fitNodes',
  'requestsPerSecond',
  'bootSeconds',
  'targetCpuPercent',
  'scaleDownWindowSeconds',
  'quotaPods',
  'quotaCpu',
];

/** Only a Deployment's maxUnavailable is rounded down. */
export function roundingOf(id: SettingId, kind: string | undefined): 'up' | 'down' {
  return id === 'maxUnavailable' && kind === 'Deployment' ? 'down' : 'up';
}

const isZero = (value: SettingValue | undefined): boolean => value === 0 || value === '0%';

function countOf(id: SettingId, controls: ControlValues, { kind, total }: Subject): number | undefined {
  const value = controls[id]?.value ?? null;
  return typeof value === 'number' || isPercent(value)
    ? resolveIntOrPercent(value, total, roundingOf(id, kind))
    : undefined;
}

function consequence(id: SettingId, count: number, controls: ControlValues, subject: Subject): string {
  const { kind, total } = subject;
  if (id === 'budgetMinAvailable') return t('floor', { pods: count });
  if (kind === 'DaemonSet' && id !== 'budgetMaxUnavailable')
    return t(id === 'maxSurge' ? 'nodesSurging' : 'nodesWithout', { count });
  if (id === 'maxSurge') return t('ceiling', { pods: total + count });
  const bothComeToZero =
    id === 'maxUnavailable' && total > 0 && count === 0 && countOf('maxSurge', controls, subject) === 0;
  return bothComeToZero ? t('bothRoundToZero') : t('floor', { pods: Math.max(0, total - count) });
}

function refusal({ maxSurge, maxUnavailable }: ControlValues, { kind }: Subject): string | undefined {
  if (!maxSurge || !maxUnavailable) return undefined;
  const zeros = [maxSurge.value, maxUnavailable.value].filter(isZero).length;
  if (zeros === 2) return t('bothZero');
  return kind === 'DaemonSet' && zeros === 0 ? t('daemonSetBothSet') : undefined;
}

export function remarkOn(id: SettingId, controls: ControlValues, subject: Subject): Remark | undefined {
  const control = controls[id];
  if (!control || control.inactive) return undefined;
  if (EXPLAINED.includes(id)) return { text: settingHint(id) };
  if (id === 'strategy' && control.value === 'Recreate') return { text: t('recreateNote') };
  if (id === 'strategy' && control.value === 'OnDelete') return { text: t('onDeleteNote') };
  if (!['maxSurge', 'maxUnavailable', 'budgetMinAvailable', 'budgetMaxUnavailable'].includes(id)) return undefined;

  const refused = id === 'maxUnavailable' && refusal(controls, subject);
  if (refused) return { text: refused, tone: 'bad' };
  const count = countOf(id, controls, subject);
  if (count === undefined) return undefined;
  const values = { percent: String(control.value), total: subject.total, round: roundingOf(id, subject.kind), count };
  const share = isPercent(control.value) ? [t('share', values)] : [];
  return { text: [...share, consequence(id, count, controls, subject)].join(' · ') };
}
