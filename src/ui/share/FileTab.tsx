import { FileDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { shareMessages } from '../../locales/en/share';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { saveDocument } from './documentFiles';
import { DocumentText } from './DocumentText';
import { Remark } from './Remark';
import styles from './ShareDialog.module.css';
import { wholeScenario } from './sharedScenario';
import type { Shareable } from './shareStore';

export function FileTab({ shareable }: { shareable: Shareable }): ReactNode {
  const t = useMessages(shareMessages);
  const player = usePlayer();
  const [whole] = useState(() => (shareable.kind === 'scenario' ? wholeScenario(player) : shareable));
  return (
    <div className={styles.halves}>
      <div className={styles.column}>
        <p className={styles.help}>{t('fileHelp')}</p>
        <Remark>{t.rich('fileKeeps')}</Remark>
        <Button
          variant="primary"
          icon={FileDown}
          className={styles.first}
          onClick={() => void saveDocument(whole, player)}
        >
          {t('saveFile')}
        </Button>
      </div>
      <DocumentText label={t('fileContents')} shareable={whole} />
    </div>
  );
}
