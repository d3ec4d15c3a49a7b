import type { Condition } from '../../kube/types';

export function condition(type: string, met: boolean, reason: string, message: string): Condition {
  return { type, status: met ? 'True' : 'False', reason, message };
}

export const GOT_SCALE = condition(
  'AbleToScale',
  true,
  'SucceededGetScale',
  "the HPA controller was able to get the target's current scale",
);

export function abilityOf(recommended: number, stable: number): Condition {
  if (stable === recommended)
    return condition('AbleToScale', true, 'ReadyForNewScale', 'recommended size matches current size');
  const [reason, than, applied] =
    stable > recommended ? ['ScaleDownStabilized', 'higher', 'highest'] : ['ScaleUpStabilized', 'lower', 'lowest'];
  const message = `recent recommendations were ${than} than current one, applying the ${applied} recent recommendation`;
  return condition('AbleToScale', true, reason, message);
}

export function limitOf(stable: number, paced: number, final: number): Condition {
  const limited = (reason: string, how: string): Condition =>
    condition('ScalingLimited', true, reason, `the desired replica count is ${how}`);
  if (final < paced) return limited('TooManyReplicas', 'more than the maximum replica count');
  if (final > paced) return limited('TooFewReplicas', 'less than the minimum replica count');
  if (paced < stable) return limited('ScaleUpLimit', 'increasing faster than the maximum scale rate');
  if (paced > stable) return limited('ScaleDownLimit', 'decreasing faster than the maximum scale rate');
  return condition('ScalingLimited', false, 'DesiredWithinRange', 'the desired count is within the acceptable range');
}
