import type { ReactNode } from 'react';
import { inSettings } from '../../experiments/compare/inSettings';
import { type Entrant, letterOf } from '../../state/lineup';
import { describeChanges } from '../experiments/words';
import styles from './Board.module.css';

const SETTINGS_IN_A_NAME = 2;

/** Copies of one scenario share its title, so until they are named they go by what sets them apart. */
function nameOf(entrants: readonly Entrant[], index: number): string | undefined {
  const { name, scenario } = entrants[index] ?? {};
  if (name || entrants.filter((other) => other.scenario.title === scenario?.title).length < 2)
    return name || scenario?.title;
  const own = inSettings(entrants)
    .filter(({ values }) => values[index] !== undefined)
    .slice(0, SETTINGS_IN_A_NAME)
    .map(({ setting, values }) => [setting, values[index]]);
  return describeChanges(Object.fromEntries(own)) || scenario?.title;
}

export function RunName({ entrants, index }: { entrants: readonly Entrant[]; index: number }): ReactNode {
  return (
    <span className={styles.name}>
      <span className={styles.letter}>{letterOf(index)}</span> <span>{nameOf(entrants, index)}</span>
    </span>
  );
}
