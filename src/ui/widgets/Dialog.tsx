import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../locales/en/common';
import { useMessages } from '../../locales/useMessages';
import { Button } from './Button';
import styles from './floating.module.css';

interface DialogProps {
  title: string;
  description?: ReactNode;
  onClose: () => void;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** Open for as long as it is mounted. */
export function Dialog({ title, description, onClose, footer, wide, children }: DialogProps): ReactNode {
  const t = useMessages(commonMessages);
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.scrim}>
          <Radix.Content
            className={styles.dialog}
            data-wide={wide}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            {...(description ? {} : { 'aria-describedby': undefined })}
          >
            <div className={styles.dialogHeader}>
              <Radix.Title>{title}</Radix.Title>
              <Button variant="quiet" icon={X} aria-label={t('close')} onClick={onClose} />
            </div>
            {description && <Radix.Description className={styles.description}>{description}</Radix.Description>}
            {children}
            {footer && <div className={styles.dialogFooter}>{footer}</div>}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
