import type { ReactNode } from 'react';
import { type Entrant, letterOf } from '../../state/lineup';
import styles from './Board.module.css';

export function RunName({ entrant: { name, scenario }, index }: { entrant: Entrant; index: number }): ReactNode {
  return (
    <span className={styles.name}>
      <span className={styles.letter}>{letterOf(index)}</span> <span>{name || scenario.title}</span>
    </span>
  );
}
