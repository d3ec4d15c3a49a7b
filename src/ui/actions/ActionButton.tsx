import type { ReactNode } from 'react';
import { actionMessages } from '../../locales/en/actions';
import { useMessages } from '../../locales/useMessages';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { Button, type ButtonProps } from '../widgets/Button';
import { Tooltip } from '../widgets/Tooltip';
import { type Action, keyLabel } from './action';

interface ActionButtonProps extends ButtonProps {
  action: Action;
  /** Shows the label beside the icon. */
  labelled?: boolean;
}

export function ActionButton({ action, labelled, ...props }: ActionButtonProps): ReactNode {
  const t = useMessages(actionMessages);
  const player = usePlayer();
  const enabled = usePlayerState((state) => action.enabled?.(state) ?? true);
  const label = props['aria-label'] ?? t(action.label);
  const key = action.keys?.[0];
  return (
    <Tooltip side="top" content={key ? t('withKey', { label, key: keyLabel(key) }) : label}>
      <Button
        variant="quiet"
        icon={action.icon}
        aria-label={label}
        aria-disabled={!enabled}
        onClick={() => enabled && action.run(player)}
        {...props}
      >
        {labelled && <span>{label}</span>}
      </Button>
    </Tooltip>
  );
}
