import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { drawerMessages } from '../../locales/en/drawer';
import { useMessages } from '../../locales/useMessages';
import type { HistoryEntry } from '../../scenario/details';
import type { Engine } from '../../state/engineClient';
import { useAnswer } from '../../state/playerContext';
import type { Moment } from '../../worker/engineApi';
import { revisionColour } from '../revisionColour';
import { StepButton } from '../toolbar/StepButton';
import { Diff } from '../widgets/Diff';
import drawerStyles from './Drawer.module.css';
import styles from './History.module.css';

const readHistory = (engine: Engine, moment: Moment): Promise<HistoryEntry[] | undefined> => engine.history(moment);

/** The revisions at the playhead. The current one shows what it changed, and any other what going back would change. */
export function History(): ReactNode {
  const t = useMessages(drawerMessages);
  const history = useAnswer(readHistory)?.toSorted((a, b) => b.revision - a.revision);
  const [chosenId, setChosenId] = useState<string>();
  if (!history) return null;
  const current = history.find((entry) => entry.current) ?? history[0];
  if (!current) return <p className={drawerStyles.nothing}>{t('noHistory')}</p>;

  const chosen = history.find(({ id }) => id === chosenId) ?? current;
  const base = chosen === current ? history.find((entry) => entry !== current) : current;
  const title = t(chosen === current ? (base ? 'changes' : 'template') : 'wouldChange', {
    from: base?.revision,
    to: chosen.revision,
  });
  return (
    <div className={styles.history}>
      <ul aria-label={t('revisions')} className={styles.revisions}>
        {history.map((entry) => (
          <li key={entry.id}>
            <button
              type="button"
              aria-pressed={entry === chosen}
              style={{ '--colour': revisionColour(entry.colour) }}
              onClick={() => setChosenId(entry.id)}
            >
              <span>
                <strong>{t('revision', { revision: entry.revision })}</strong> {entry.current && t('current')}
              </span>
              <code>{entry.image}</code>
              {entry.changeCause && <span>{entry.changeCause}</span>}
            </button>
          </li>
        ))}
      </ul>
      <div className={styles.change}>
        <div className={styles.title}>
          <h2>{title}</h2>
          {chosen !== current && (
            <StepButton
              size="small"
              variant="primary"
              icon={Undo2}
              action={{ type: 'undo', toRevision: chosen.revision }}
            >
              {t('goBack', { revision: chosen.revision })}
            </StepButton>
          )}
        </div>
        <Diff label={title} from={base?.templateYaml} to={chosen.templateYaml} />
      </div>
    </div>
  );
}
