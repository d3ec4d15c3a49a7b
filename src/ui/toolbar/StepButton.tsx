import type { ReactNode } from 'react';
import { toolbarMessages } from '../../locales/en/toolbar';
import { useMessages } from '../../locales/useMessages';
import type { ButtonAction } from '../../scenario/edit/edits';
import { describeStep } from '../timeline/describeStep';
import { Button, type ButtonProps } from '../widgets/Button';
import { MenuItem } from '../widgets/Menu';
import { Tooltip } from '../widgets/Tooltip';
import { useAct, usePreview } from './useAct';

/** A button that adds a step, and shows the kubectl command that it stands for. */
export function StepButton({ action, ...props }: ButtonProps & { action: ButtonAction }): ReactNode {
  const t = useMessages(toolbarMessages);
  const act = useAct();
  const { preview, possible } = usePreview(action);
  return (
    <Tooltip content={preview ? <code>{describeStep(preview)}</code> : t('nothingToDo')}>
      <Button aria-disabled={!possible} onClick={() => possible && act(action)} {...props} />
    </Tooltip>
  );
}

/** The same in a menu. One with nothing to act on is left out, and one that is no command says what it does. */
export function StepItem({ action, children }: { action: ButtonAction; children: ReactNode }): ReactNode {
  const act = useAct();
  const { preview, possible } = usePreview(action);
  if (!possible) return null;
  const detail = preview?.command ? <code>{preview.command}</code> : preview ? describeStep(preview) : '\u00a0';
  return (
    <MenuItem detail={action.type !== 'addNode' && detail} onSelect={() => act(action)}>
      {children}
    </MenuItem>
  );
}
