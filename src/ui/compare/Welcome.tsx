import { Columns2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { READY_MADE_IDS } from '../../experiments/compare/readyMade';
import { compareMessages } from '../../locales/en/compare';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { comparisonOf } from '../../state/savedComparison';
import { Button } from '../widgets/Button';
import { pin } from './pin';
import { showReadyMade } from './readyMade';
import styles from './Welcome.module.css';

export function Welcome(): ReactNode {
  const t = useMessages(compareMessages);
  const player = usePlayer();
  return (
    <main className={styles.welcome}>
      <h2>{t('title')}</h2>
      <p>{t('intro')}</p>
      <Button variant="primary" icon={Columns2} onClick={() => void pin(player)}>
        {t('start')}
      </Button>
      <h3>{t('orReadyMade')}</h3>
      <ul>
        {READY_MADE_IDS.map((id) => (
          <li key={id}>
            <button type="button" onClick={() => showReadyMade(comparisonOf(player).lineup, id)}>
              <strong>{t(`${id}.title`)}</strong> <span>{t(`${id}.about`)}</span>
            </button>
          </li>
        ))}
      </ul>
    </main>
  );
}
