import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { shareMessages } from '../../locales/en/share';
import { useMessages } from '../../locales/useMessages';
import { Button } from '../widgets/Button';
import styles from './ShareDialog.module.css';

interface CopyFieldProps {
  label: string;
  text: string;
  /** The words on the button. */
  action: string;
}

export function CopyField({ label, text, action }: CopyFieldProps): ReactNode {
  const t = useMessages(shareMessages);
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ text: string; result: 'copied' | 'copyByHand' }>();
  const result = last?.text === text ? last.result : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, result: 'copied' });
    } catch {
      // A page that is served without https has no clipboard.
      field.current?.select();
      setLast({ text, result: 'copyByHand' });
    }
  }

  return (
    <div className={styles.copy}>
      <textarea
        ref={field}
        readOnly
        rows={4}
        aria-label={label}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <Button variant="primary" icon={result === 'copied' ? Check : Copy} onClick={() => void copy()}>
        <span aria-live="polite">{result ? t(result) : action}</span>
      </Button>
    </div>
  );
}
