import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes';
import styles from './inputs.module.css';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input className={classes(styles.field, className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return <select className={classes(styles.field, className)} {...props} />;
}
