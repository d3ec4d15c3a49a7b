import { translator } from '../../locales/catalogue';
import { timelineMessages } from '../../locales/en/timeline';
import { formatDuration } from '../../locales/format';
import type { StepMarker } from '../../scenario/overview';

const t = translator(timelineMessages);

/** A step's command line or, for a wait or a fault, a few words. */
export function describeStep({ step, command }: Pick<StepMarker, 'step' | 'command'>): string {
  if ('wait' in step) return t('step.wait', { duration: formatDuration(step.wait * 1000) });
  if ('failNode' in step) return t('step.failNode', { node: step.failNode });
  if ('recoverNode' in step) return t('step.recoverNode', { node: step.recoverNode });
  if ('addNodes' in step) return t('step.addNodes', { count: step.addNodes });
  if ('load' in step) return t('step.load', { rate: step.load });
  return command ?? ['kubectl', ...step.kubectl].join(' ');
}
