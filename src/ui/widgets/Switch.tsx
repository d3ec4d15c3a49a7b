import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './inputs.module.css';

interface SwitchProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  className?: string;
  /** The label. */
  children: ReactNode;
}

export function Switch({ onChange, className, children, ...props }: SwitchProps): ReactNode {
  return (
    <label className={classes(styles.switch, className)}>
      <span>{children}</span>
      <input type="checkbox" role="switch" onChange={(event) => onChange(event.target.checked)} {...props} />
    </label>
  );
}
