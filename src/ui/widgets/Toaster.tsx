import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { commonMessages } from '../../locales/en/common';
import { useMessages } from '../../locales/useMessages';
import { Button } from './Button';
import styles from './Toaster.module.css';
import { dismissToast, type Toast, useToast } from './toast';

const READING_MS = 5_000;
const DECIDING_MS = 12_000;

export function Toaster(): ReactNode {
  const current = useToast((state) => state.current);
  return (
    <div role="status" className={styles.toaster}>
      {current && <ToastCard {...current} />}
    </div>
  );
}

function ToastCard({ text, tone, code, action }: Toast): ReactNode {
  const t = useMessages(commonMessages);
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held || tone === 'bad') return undefined;
    const timer = setTimeout(dismissToast, action ? DECIDING_MS : READING_MS);
    return () => clearTimeout(timer);
  }, [held, text, code, tone, action]);

  return (
    <div
      className={styles.toast}
      data-tone={tone}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <p>
        {text}
        {code && <code>{code}</code>}
      </p>
      {action && (
        <Button
          size="small"
          onClick={() => {
            dismissToast();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button variant="quiet" size="small" icon={X} aria-label={t('dismiss')} onClick={dismissToast} />
    </div>
  );
}
