import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './floating.module.css';

interface MenuProps {
  /** A Button. */
  trigger: ReactElement;
  align?: 'start' | 'end';
  onOpenChange?: (open: boolean) => void;
  children: ReactNode;
}

export function Menu({ trigger, align = 'start', onOpenChange, children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false} onOpenChange={onOpenChange}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className={styles.menu} align={align} sideOffset={6} collisionPadding={8} loop>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps {
  onSelect: () => void;
  icon?: LucideIcon;
  /** A second line. */
  detail?: ReactNode;
  shortcut?: string;
  /** Given, true or false, for one of a set of choices. */
  checked?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, detail, shortcut, checked, children, ...props }: MenuItemProps): ReactNode {
  const choice = checked === undefined ? {} : { role: 'menuitemradio', 'aria-checked': checked };
  return (
    <DropdownMenu.Item className={styles.item} {...choice} {...props}>
      {Icon && <Icon aria-hidden />}
      <span className={styles.itemText}>
        <span>{children}</span>
        {detail && <span className={styles.detail}>{detail}</span>}
      </span>
      {shortcut && <kbd className={styles.detail}>{shortcut}</kbd>}
      {checked !== undefined && <Check aria-hidden className={checked ? undefined : styles.unchecked} />}
    </DropdownMenu.Item>
  );
}

export function MenuGroup({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <DropdownMenu.Group aria-label={heading}>
      <MenuHeading>{heading}</MenuHeading>
      {children}
    </DropdownMenu.Group>
  );
}

export function MenuHeading({ children }: { children: ReactNode }): ReactNode {
  return <DropdownMenu.Label className={styles.heading}>{children}</DropdownMenu.Label>;
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className={styles.separator} />;
}
