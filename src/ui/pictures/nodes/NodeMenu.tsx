import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import { StepItem } from '../../toolbar/StepButton';
import { Button } from '../../widgets/Button';
import { Menu } from '../../widgets/Menu';
import styles from './Nodes.module.css';

const ACTIONS = ['cordonNode', 'uncordonNode', 'drainNode', 'failNode', 'recoverNode'] as const;
const EFFECTS = ['NoSchedule', 'NoExecute'] as const;

/** Items that do not apply to the node as it is leave themselves out. */
export function NodeMenu({ name: node, taints }: { name: string; taints: readonly string[] }): ReactNode {
  const t = useMessages(pictureMessages);
  const keys = new Set(taints.map((taint) => taint.replace(/[=:].*/, '')));
  const label = t('nodeActions', { name: node });
  return (
    <Menu
      align="end"
      trigger={
        <Button variant="quiet" size="small" icon={Ellipsis} aria-label={label} title={label} className={styles.menu} />
      }
    >
      {ACTIONS.map((type) => (
        <StepItem key={type} action={{ type, node }}>
          {t(`act.${type}`)}
        </StepItem>
      ))}
      {EFFECTS.map((effect) => (
        <StepItem key={effect} action={{ type: 'taintNode', node, effect }}>
          {t(`act.${effect}`)}
        </StepItem>
      ))}
      {[...keys].map((key) => (
        <StepItem key={key} action={{ type: 'untaintNode', node, key }}>
          {t('act.untaintNode', { key })}
        </StepItem>
      ))}
    </Menu>
  );
}
