import { type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './ShareDialog.module.css';

/** A line with an icon before it. With no icon of its own, it is a warning. */
export function Remark({ icon: Icon, children }: { icon?: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <p className={styles.remark} data-warning={!Icon}>
      {Icon ? <Icon aria-hidden /> : <TriangleAlert aria-hidden />}
      <span>{children}</span>
    </p>
  );
}
