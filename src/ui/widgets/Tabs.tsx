import { Tabs as Radix } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes';
import styles from './Tabs.module.css';

/** `<Tabs value onValueChange><TabList aria-label><Tab value /></TabList><TabPanel value /></Tabs>` */
export const Tabs = Radix.Root;
export const TabPanel = Radix.Content;

export function TabList({ className, ...props }: ComponentProps<typeof Radix.List>): ReactNode {
  return <Radix.List className={classes(styles.list, className)} {...props} />;
}

export function Tab({ className, ...props }: ComponentProps<typeof Radix.Trigger>): ReactNode {
  return <Radix.Trigger className={classes(styles.tab, className)} {...props} />;
}
