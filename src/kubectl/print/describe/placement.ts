import { compare } from '../../../kube/order';
import type { PodSpec } from '../../../kube/types';
import { selectorText } from '../cells';
import { type Lines, listField } from './lines';
import { labels } from './metadata';

export function selectorsAndTolerations({ nodeSelector, tolerations = [] }: PodSpec): Lines {
  const texts = tolerations
    .toSorted((a, b) => compare(a.key ?? '', b.key ?? ''))
    .map(({ key = '', value, effect, operator, tolerationSeconds }) => {
      const subject = `${key}${value ? `=${value}` : ''}${effect ? `:${effect}` : ''}`;
      const exists = operator === 'Exists' && !value && 'op=Exists';
      return [subject, exists, tolerationSeconds !== undefined && `for ${tolerationSeconds}s`]
        .filter(Boolean)
        .join(' ');
    });
  return [labels(nodeSelector, 'Node-Selectors'), listField('Tolerations', texts)];
}

export function spreadConstraints({ topologySpreadConstraints = [] }: PodSpec): Lines {
  const texts = topologySpreadConstraints
    .toSorted((a, b) => compare(a.topologyKey, b.topologyKey))
    .map(({ topologyKey, whenUnsatisfiable, maxSkew, labelSelector }) => {
      const scope = labelSelector ? ` for selector ${selectorText(labelSelector)}` : '';
      return `${topologyKey}:${whenUnsatisfiable} when max skew ${maxSkew} is exceeded${scope}`;
    });
  return texts.length > 0 && listField('Topology Spread Constraints', texts);
}
