import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../kube/limits';
import { toolbarMessages } from '../../locales/en/toolbar';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { Input } from '../widgets/fields';
import { Popover } from '../widgets/Popover';
import styles from './Toolbar.module.css';
import { useAct, usePreview } from './useAct';

export function ScaleButton(): ReactNode {
  const t = useMessages(toolbarMessages);
  const [open, setOpen] = useState(false);
  return (
    <Popover label={t('scale')} open={open} onOpenChange={setOpen} trigger={<Button>{t('scale')}</Button>}>
      <ScaleForm onDone={() => setOpen(false)} />
    </Popover>
  );
}

function ScaleForm({ onDone }: { onDone: () => void }): ReactNode {
  const t = useMessages(toolbarMessages);
  const act = useAct();
  const [typed, setTyped] = useState(String(usePlayer().state.frame?.workload?.desired ?? 1));
  const action = { type: 'scale', replicas: Number(typed) } as const;
  const command = usePreview(action).preview?.command;
  return (
    <form
      className={styles.scale}
      onSubmit={(event) => {
        event.preventDefault();
        act(action);
        onDone();
      }}
    >
      <label>
        {t('replicas')}
        <Input
          type="number"
          required
          min={0}
          max={LIMITS.replicas}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <Button type="submit" variant="primary">
        {t('scaleNow')}
      </Button>
      <code>{command}</code>
    </form>
  );
}
