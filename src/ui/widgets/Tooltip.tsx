import { Tooltip as Radix } from 'radix-ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import styles from './floating.module.css';

interface TooltipProps extends Omit<ComponentProps<typeof Radix.Trigger>, 'content'> {
  content: ReactNode;
  side?: 'top' | 'right' | 'bottom' | 'left';
  children: ReactElement;
}

/** Passes other props on to its child, so it can itself be the trigger of a Menu or Popover. */
export function Tooltip({ content, side = 'bottom', ...trigger }: TooltipProps): ReactNode {
  return (
    <Radix.Provider delayDuration={350}>
      <Radix.Root>
        <Radix.Trigger asChild {...trigger} />
        <Radix.Portal>
          <Radix.Content className={styles.tooltip} side={side} sideOffset={6} collisionPadding={8}>
            {content}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
