import { type ReactNode, useId, useState } from 'react';
import styles from './Hint.module.css';

/** Text with an explanation on hover, focus or tap. It is light enough for the first frame, unlike Tooltip. */
export function Hint({ hint, children }: { hint: ReactNode; children: ReactNode }): ReactNode {
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <span onMouseEnter={() => setOpen(true)} onMouseLeave={() => setOpen(false)}>
      <button
        type="button"
        className={styles.term}
        aria-describedby={id}
        onClick={() => setOpen(true)}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={(event) => event.key === 'Escape' && setOpen(false)}
      >
        {children}
      </button>
      <span id={id} role="tooltip" className={styles.hint} hidden={!open}>
        {hint}
      </span>
    </span>
  );
}
