import { FileDown, Library } from 'lucide-react';
import type { ReactNode } from 'react';
import { libraryMessages } from '../../locales/en/library';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { saveDocument } from '../share/documentFiles';
import { wholeScenario } from '../share/sharedScenario';
import { useShare } from '../share/shareStore';
import { MenuItem } from '../widgets/Menu';

/** The end of the scenario menu. */
export function LibraryItems(): ReactNode {
  const t = useMessages(libraryMessages);
  const player = usePlayer();
  return (
    <>
      <MenuItem
        icon={FileDown}
        detail={t('saveFileDetail')}
        onSelect={() => void saveDocument(wholeScenario(player), player)}
      >
        {t('saveFile')}
      </MenuItem>
      <MenuItem icon={Library} detail={t('libraryDetail')} onSelect={() => useShare.setState({ libraryOpen: true })}>
        {t('libraryItem')}
      </MenuItem>
    </>
  );
}
