import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeNote, describeSupplied } from '../../locales/describeProblem';
import { toolbarMessages } from '../../locales/en/toolbar';
import { useMessages } from '../../locales/useMessages';
import { usePlayerState } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { Popover } from '../widgets/Popover';
import styles from './Toolbar.module.css';

/** What the playground added to the manifests, and what in them it does not simulate. */
export function NotesButton(): ReactNode {
  const t = useMessages(toolbarMessages);
  const supplied = usePlayerState((state) => state.overview?.supplied) ?? [];
  const notes = usePlayerState((state) => state.overview?.notes) ?? [];
  const count = supplied.length + notes.length;
  if (count === 0) return null;

  const list = (heading: string, lines: ReactNode[]): ReactNode =>
    lines.length > 0 && (
      <section>
        <h2>{heading}</h2>
        <ul>
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      </section>
    );
  const warnings = notes.filter(({ code }) => code === 'fieldNotSimulated');
  const warns = warnings.length > 0;
  return (
    <Popover
      label={t('notes')}
      align="end"
      trigger={
        <Button icon={warns ? TriangleAlert : Info} className={warns ? styles.warning : styles.info}>
          {t('notesButton', { count })}
        </Button>
      }
    >
      <div className={styles.notes}>
        {list(t('notSimulated'), [...warnings, ...notes.filter((note) => !warnings.includes(note))].map(describeNote))}
        {list(t('supplied'), supplied.map(describeSupplied))}
      </div>
    </Popover>
  );
}
