import { diffLines } from 'diff';
import type { ReactNode } from 'react';
import styles from './Diff.module.css';

const CONTEXT_LINES = 3;

/** The lines that differ, with a few around them. With nothing to set it against, the whole text. */
export function Diff({ label, from, to }: { label: string; from?: string; to: string }): ReactNode {
  return (
    <pre role="region" aria-label={label} tabIndex={0} className={styles.diff}>
      {from === undefined ? <span>{to}</span> : <Lines from={from} to={to} />}
    </pre>
  );
}

function Lines({ from, to }: { from: string; to: string }): ReactNode {
  const parts = diffLines(from, to);
  return parts.map(({ added, removed, value }, index) => {
    const sign = added ? '+' : removed ? '-' : ' ';
    const lines = value.trimEnd().split('\n');
    if (sign === ' ') {
      const head = index === 0 ? 0 : CONTEXT_LINES;
      const tail = index === parts.length - 1 ? 0 : CONTEXT_LINES;
      if (lines.length > head + tail + 1) lines.splice(head, lines.length - head - tail, '⋯');
    }
    const Part = added ? 'ins' : removed ? 'del' : 'span';
    return <Part key={index}>{lines.map((line) => `${sign} ${line}\n`).join('')}</Part>;
  });
}
