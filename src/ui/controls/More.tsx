import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './Controls.module.css';

/** A disclosure whose contents cost nothing until it is opened. */
export function More({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.more}
        aria-expanded={open}
        onClick={({ currentTarget }) => {
          setOpen(!open);
          // What opens below the fold would otherwise go unnoticed.
          const panel = currentTarget.closest('[role=tabpanel]');
          if (open || !panel) return;
          const top = currentTarget.getBoundingClientRect().top - panel.getBoundingClientRect().top;
          requestAnimationFrame(() => panel.scrollBy({ top }));
        }}
      >
        <ChevronRight aria-hidden />
        {label}
      </button>
      {open && children}
    </>
  );
}
