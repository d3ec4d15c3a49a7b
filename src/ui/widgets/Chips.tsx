import type { ReactNode } from 'react';
import styles from './Chips.module.css';

interface ChipsProps<Id> {
  label: string;
  ids: readonly Id[];
  chosen: readonly string[];
  nameOf: (id: Id) => string;
  onChange: (chosen: Id[]) => void;
}

/** Any number of a few, kept in their order. */
export function Chips<Id extends string>({ label, ids, chosen, nameOf, onChange }: ChipsProps<Id>): ReactNode {
  const toggle = (toggled: Id): void => onChange(ids.filter((id) => chosen.includes(id) !== (id === toggled)));
  return (
    <div role="group" aria-label={label} className={styles.chips}>
      {ids.map((id) => (
        <label key={id}>
          <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
          {nameOf(id)}
        </label>
      ))}
    </div>
  );
}
