import type { ReactNode } from 'react';
import { type Constraints, type Tried, type WayOut, waysOut } from '../../experiments/find/constraints';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import { Button } from '../widgets/Button';
import styles from './Find.module.css';

interface ObstaclesProps {
  tried: readonly Tried[];
  constraints: Constraints;
  onChange: (constraints: Constraints) => void;
}

/** In whole numbers, and on the side that lets the run through. */
function rounded(way: WayOut): WayOut {
  return way.map(({ id, amount }) => ({
    id,
    amount: id === 'availablePercent' ? Math.floor(amount) : Math.ceil(amount),
  }));
}

/** Which limits rule every setting out, and how far they would have to give. */
export function Obstacles({ tried, constraints, onChange }: ObstaclesProps): ReactNode {
  const t = useMessages(sweepMessages);
  const ways = waysOut(tried, constraints).map(rounded);
  if (ways.length === 0) return <p>{t('neverCompletes')}</p>;
  const allow = (way: WayOut): void =>
    onChange({ ...constraints, ...Object.fromEntries(way.map(({ id, amount }) => [id, amount])) });
  return (
    <>
      <p>{t('inTheWay', { count: ways.length })}</p>
      <ul className={styles.ways}>
        {ways.map((way, index) => (
          <li key={index}>
            <div>
              {way.map(({ id, amount }) => (
                <p key={id}>
                  <strong>
                    {t(`limit.${id}`)} {constraints[id]}.
                  </strong>{' '}
                  {t(`needs.${id}`, { amount })}
                </p>
              ))}
            </div>
            <Button size="small" onClick={() => allow(way)}>
              {t('allowIt')}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
