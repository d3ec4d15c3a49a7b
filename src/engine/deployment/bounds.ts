import { resolveIntOrPercent } from '../../kube/intOrPercent';
import type { Deployment } from '../../kube/types';
import type { Bounds } from '../decisions';

/**
 * Percentages round towards safety: with 10 replicas, a surge of 25% is 3 and 25% unavailable is 2.
 * If both come to 0 (surge 0 and 25% of 3) nothing could ever move, so one Pod may be unavailable.
 */
export function boundsOf({ replicas, strategy }: Deployment['spec']): Bounds {
  const { rollingUpdate } = strategy;
  const maxSurge = resolveIntOrPercent(rollingUpdate?.maxSurge ?? 0, replicas, 'up');
  const allowed = resolveIntOrPercent(rollingUpdate?.maxUnavailable ?? '100%', replicas, 'down');
  const maxUnavailable = Math.min(replicas, maxSurge === 0 && allowed === 0 ? 1 : allowed);
  return { replicas, maxSurge, maxUnavailable, ceiling: replicas + maxSurge, floor: replicas - maxUnavailable };
}
