import { type ReactNode, useState } from 'react';
import type { Changes } from '../../experiments/figures';
import {
  amountOf,
  CONSTRAINT_IDS,
  type ConstraintId,
  type Constraints,
  type Tried,
  tradeOff,
} from '../../experiments/find/constraints';
import { spreadOf } from '../../experiments/sweep/spread';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import bench from '../experiments/Workbench.module.css';
import { describeChanges, formatAmount } from '../experiments/words';
import { ResultLine } from '../sweep/ResultLine';
import { describeSpot } from '../sweep/Spot';
import { Select } from '../widgets/fields';
import styles from './Find.module.css';

interface TradeOffProps {
  tried: readonly Tried[];
  constraints: Constraints;
  best?: Tried;
  onWatch: (changes: Changes) => void;
}

export function TradeOff({ tried, constraints, best, onWatch }: TradeOffProps): ReactNode {
  const t = useMessages(sweepMessages);
  const [id, setId] = useState<ConstraintId>('maxPods');
  const [pointed, setPointed] = useState(-1);
  const front = tradeOff(tried, constraints, id);
  const labels = front.map(({ figures }) => formatAmount(amountOf(id, figures)));
  const spots = front.map(({ changes, figures }, index) => ({
    name: `${t(`axis.${id}`)} ${labels[index]} (${describeChanges(changes) || t('asItIs')})`,
    spread: spreadOf([figures], 'seconds'),
  }));
  const spot = spots[pointed];
  return (
    <section aria-label={t('tradeOff')} className={bench.card}>
      <header className={bench.heading}>
        <div>
          <h3>{t('tradeOff')}</h3>
          <p className={bench.hint}>{t('tradeOffHint')}</p>
        </div>
        <Select
          aria-label={t('tradeOffOf')}
          value={id}
          onChange={({ target }) => setId(CONSTRAINT_IDS[target.selectedIndex] ?? id)}
        >
          {CONSTRAINT_IDS.map((each) => (
            <option key={each} value={each}>
              {t(`axis.${each}`)}
            </option>
          ))}
        </Select>
      </header>
      {front.length === 0 ? (
        <p className={bench.hint}>{t('noTradeOff')}</p>
      ) : (
        <div className={styles.curve}>
          <ResultLine
            title={t('tradeOff')}
            measure="seconds"
            spots={spots}
            labels={labels}
            axisName={t(`axis.${id}`)}
            chosen={front.findIndex(({ figures }) => figures.seconds === best?.figures.seconds)}
            onPick={(index) => onWatch(front[index]?.changes ?? {})}
            onPoint={setPointed}
          />
          <p className={bench.hint}>{spot && describeSpot(spot, 'seconds')}</p>
        </div>
      )}
    </section>
  );
}
