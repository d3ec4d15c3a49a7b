import type { ReactNode } from 'react';
import { compareMessages } from '../../locales/en/compare';
import { useMessages } from '../../locales/useMessages';
import type { Entrant } from '../../state/lineup';
import { Differences } from './Differences';
import { RunName } from './RunName';
import styles from './Summary.module.css';
import { TotalRows } from './TotalRows';

export function Summary({ entrants }: { entrants: readonly Entrant[] }): ReactNode {
  const t = useMessages(compareMessages);
  const [first] = entrants;
  if (!first) return null;
  const head = (title: string): ReactNode => (
    <thead>
      <tr>
        <th scope="col">{title}</th>
        {entrants.map((_, index) => (
          <th key={index} scope="col">
            <RunName entrants={entrants} index={index} />
          </th>
        ))}
      </tr>
    </thead>
  );
  return (
    <section aria-label={t('summary')} className={styles.summary} style={{ '--count': entrants.length }}>
      <div role="region" aria-label={t('differs')} tabIndex={0}>
        <table>
          {head(t('differs'))}
          <Differences entrants={entrants} />
        </table>
      </div>
      <div role="region" aria-label={t('totals')} tabIndex={0}>
        <table>
          {head(t('totals'))}
          <TotalRows entrants={entrants} first={first} />
        </table>
      </div>
    </section>
  );
}
