import type { ReactNode } from 'react';
import { CONSTRAINT_IDS, type Constraints } from '../../experiments/find/constraints';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import { TypedValue } from '../controls/TypedValue';
import styles from './Find.module.css';

interface LimitsProps {
  constraints: Constraints;
  /** What a limit starts from when it is turned on. */
  usual: Required<Constraints>;
  onChange: (constraints: Constraints) => void;
}

export function Limits({ constraints, usual, onChange }: LimitsProps): ReactNode {
  const t = useMessages(sweepMessages);
  return CONSTRAINT_IDS.map((id) => {
    const limit = constraints[id];
    const set = (amount: number | undefined): undefined => {
      onChange({ ...constraints, [id]: amount });
    };
    return (
      <div key={id} className={styles.limit}>
        <label>
          <input
            type="checkbox"
            checked={limit !== undefined}
            onChange={({ target }) => set(target.checked ? usual[id] : undefined)}
          />
          {t(`limit.${id}`)}
        </label>
        <TypedValue
          aria-label={t('limitValue', { limit: t(`limit.${id}`) })}
          inputMode="decimal"
          value={String(limit ?? '')}
          onFocus={({ target }) => target.select()}
          onEnter={(typed) => {
            const text = typed.replace('%', '').trim();
            if (text === '') return set(undefined);
            return /^(\d*\.)?\d+$/.test(text) ? set(Number(text)) : t('notALimit');
          }}
        />
      </div>
    );
  });
}
