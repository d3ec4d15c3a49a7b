import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { libraryMessages } from '../../locales/en/library';
import { useMessages } from '../../locales/useMessages';
import { isNameTaken, keepByName, type LibraryEntry, listLibrary } from '../../state/library';
import { usePlayer } from '../../state/playerContext';
import { openWork } from '../../state/savedWork';
import { removeStored, writeStored } from '../../state/storage';
import { useView } from '../page/views';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { Input } from '../widgets/fields';
import { toast } from '../widgets/toast';
import styles from './Library.module.css';

export function LibraryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(libraryMessages);
  const player = usePlayer();
  const [entries, setEntries] = useState(listLibrary);
  const [deleted, setDeleted] = useState<LibraryEntry>();
  const refresh = (): void => setEntries(listLibrary());
  useEffect(() => {
    const follow = (): void => setEntries(listLibrary());
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  const nameOf = ({ name, work }: LibraryEntry): string => name ?? String(work.scenario?.title || t('untitled'));

  async function open(entry: LibraryEntry): Promise<void> {
    const name = nameOf(entry);
    onClose();
    useView.setState({ view: 'play' });
    const undo = { label: t('undo'), run: () => void player.undo() };
    const opened = await openWork(player, entry.work);
    toast(opened ? { text: t('opened', { name }), action: undo } : { tone: 'bad', text: t('unopened', { name }) });
  }

  function remove(entry: LibraryEntry): void {
    removeStored(entry.key);
    setDeleted(entry);
    refresh();
  }

  function restore({ key, work }: LibraryEntry): void {
    if (writeStored(key, JSON.stringify(work))) setDeleted(undefined);
    refresh();
  }

  return (
    <Dialog title={t('library')} description={t('libraryHelp')} onClose={onClose}>
      <KeepForm onKept={refresh} />
      {entries.length === 0 && <p className={styles.empty}>{t('empty')}</p>}
      <ul className={styles.list}>
        {entries.map((entry) => (
          <li key={entry.key}>
            <button type="button" aria-label={t('open', { name: nameOf(entry) })} onClick={() => void open(entry)}>
              <strong>{nameOf(entry)}</strong>
              <span>
                {Number.isFinite(entry.work.savedAtMs) && t('savedAt', { when: entry.work.savedAtMs })}
                {entry.name === undefined && ` · ${t('setAside')}`}
              </span>
            </button>
            <Button
              variant="quiet"
              icon={Trash2}
              aria-label={t('delete', { name: nameOf(entry) })}
              onClick={() => remove(entry)}
            />
          </li>
        ))}
      </ul>
      {deleted && !entries.some(({ key }) => key === deleted.key) && (
        <p role="status" className={styles.deleted}>
          {t('deleted', { name: nameOf(deleted) })}
          <Button size="small" onClick={() => restore(deleted)}>
            {t('undo')}
          </Button>
        </p>
      )}
    </Dialog>
  );
}

function KeepForm({ onKept }: { onKept: () => void }): ReactNode {
  const t = useMessages(libraryMessages);
  const player = usePlayer();
  const [typed, setTyped] = useState(player.state.scenario.title);
  const [remark, setRemark] = useState<'taken' | 'full'>();
  const name = typed.trim();

  function keep(): void {
    // Asked now and not while typing, because another tab may have taken the name since.
    if (remark !== 'taken' && isNameTaken(name)) return setRemark('taken');
    if (!keepByName(player, name)) return setRemark('full');
    setRemark(undefined);
    void player.edit({ type: 'setTitle', title: name });
    onKept();
  }

  return (
    <form
      className={styles.keep}
      onSubmit={(event) => {
        event.preventDefault();
        keep();
      }}
    >
      <label>
        {t('name')}
        <Input
          required
          pattern=".*\S.*"
          maxLength={100}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setRemark(undefined);
          }}
        />
      </label>
      <Button type="submit" variant="primary">
        {t(remark === 'taken' ? 'replace' : 'keep')}
      </Button>
      {remark && <p role="alert">{t(remark)}</p>}
    </form>
  );
}
