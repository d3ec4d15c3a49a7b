import { CloudDownload, Ellipsis, FolderOpen, Pencil, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { commonMessages } from '../../locales/en/common';
import { editorMessages } from '../../locales/en/editor';
import { useMessages } from '../../locales/useMessages';
import { useDrafts } from '../../state/draftContext';
import { fileKey, REQUEST_TAB } from '../../state/draftTabs';
import { usePlayerState } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { Input } from '../widgets/fields';
import { Menu, MenuItem, MenuSeparator } from '../widgets/Menu';
import { toast } from '../widgets/toast';
import { loadLive, startStoryFromTab } from './draftActions';
import styles from './EditorPane.module.css';
import { chooseFile, saveFile } from './openFile';
import { toastRefusal } from './toastRefusal';

export function FileMenu(): ReactNode {
  const t = useMessages(editorMessages);
  const drafts = useDrafts();
  const hasLive = usePlayerState(({ frame }) => frame?.workload !== undefined);
  const [renaming, setRenaming] = useState(false);
  const { player, tab, text } = drafts;
  const { name } = tab;

  const remove = async (): Promise<void> => {
    await player.edit({ type: 'removeFile', name });
    toast({
      text: t('deleted', { name }),
      action: { label: t('undo'), run: () => void saveFile(player, { name, text }) },
    });
  };
  return (
    <>
      <Menu
        align="end"
        trigger={
          <Button
            variant="quiet"
            size="small"
            icon={Ellipsis}
            aria-label={t('fileMenu')}
            className={styles.menuButton}
          />
        }
      >
        <MenuItem icon={FolderOpen} detail={t('openFileDetail')} onSelect={() => chooseFile(player)}>
          {t('openFile')}
        </MenuItem>
        <MenuItem
          icon={CloudDownload}
          detail={t('loadLiveDetail')}
          disabled={!hasLive}
          onSelect={() => void loadLive(drafts)}
        >
          {t('loadLive')}
        </MenuItem>
        <MenuItem icon={Play} disabled={text.trim() === ''} onSelect={() => void startStoryFromTab(drafts)}>
          {t('startStoryWith')}
        </MenuItem>
        {!tab.version && tab.key !== REQUEST_TAB && (
          <>
            <MenuSeparator />
            <MenuItem icon={Pencil} onSelect={() => setRenaming(true)}>
              {t('rename')}
            </MenuItem>
            <MenuItem icon={Trash2} onSelect={() => void remove()}>
              {t('delete')}
            </MenuItem>
          </>
        )}
      </Menu>
      {renaming && <RenameDialog name={name} onClose={() => setRenaming(false)} />}
    </>
  );
}

function RenameDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const t = useMessages(editorMessages);
  const common = useMessages(commonMessages);
  const drafts = useDrafts();
  const formId = useId();
  const [typed, setTyped] = useState(name);
  const to = typed.trim();
  const taken = to !== name && drafts.tabs.some(({ key }) => key === fileKey(to));
  const rename = async (): Promise<void> => {
    onClose();
    await drafts.saveFiles();
    toastRefusal(drafts.player, await drafts.player.edit({ type: 'renameFile', name, to }));
    drafts.show(fileKey(to));
  };
  const footer = (
    <>
      <Button onClick={onClose}>{common('cancel')}</Button>
      <Button type="submit" form={formId} variant="primary" disabled={taken || to === ''}>
        {t('renameButton')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('renameTitle', { name })} onClose={onClose} footer={footer}>
      <form id={formId} className={styles.rename} action={rename}>
        <Input
          autoFocus
          aria-label={t('fileName')}
          aria-invalid={taken}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <p role="alert">{taken && t('nameTaken')}</p>
      </form>
    </Dialog>
  );
}
