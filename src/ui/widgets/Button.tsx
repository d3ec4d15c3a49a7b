import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'default' | 'quiet' | 'danger';
  size?: 'normal' | 'small';
  /** A button with only an icon needs an `aria-label`. */
  icon?: LucideIcon;
  iconAfter?: LucideIcon;
}

export function Button({
  variant = 'default',
  size = 'normal',
  icon: Icon,
  iconAfter: IconAfter,
  className,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      data-variant={variant}
      data-size={size}
      className={classes(styles.button, !children && styles.square, className)}
      {...props}
    >
      {Icon && <Icon aria-hidden />}
      {children}
      {IconAfter && <IconAfter aria-hidden className={styles.after} />}
    </button>
  );
}
