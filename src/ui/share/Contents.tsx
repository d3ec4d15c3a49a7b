import { Files, PencilOff, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { shareMessages } from '../../locales/en/share';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { Remark } from './Remark';
import styles from './ShareDialog.module.css';
import { unappliedDrafts } from './sharedScenario';
import type { Shareable } from './shareStore';

const MOST_NAMED = 5;

function listed(names: readonly string[]): string {
  return names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ', …' : '');
}

/** What leaves in a link or an embed, and what stays behind. `shared` has no Secret values any more. */
export function Contents({ shared, secrets }: { shared: Shareable; secrets: readonly string[] }): ReactNode {
  const t = useMessages(shareMessages);
  const player = usePlayer();
  const isScenario = shared.kind === 'scenario';
  const drafts = isScenario ? unappliedDrafts(player).length : 0;
  const files = isScenario ? player.state.scenario.workspace.map(({ name }) => name) : [];
  return (
    <div className={styles.contents}>
      <Remark icon={ShieldCheck}>
        {secrets.length > 0 ? t.rich('secrets', { count: secrets.length, names: listed(secrets) }) : t('noSecrets')}
      </Remark>
      {files.length > 0 && (
        <Remark icon={Files}>{t('workspace', { count: files.length, names: listed(files) })}</Remark>
      )}
      {drafts > 0 && <Remark icon={PencilOff}>{t('drafts', { count: drafts })}</Remark>}
    </div>
  );
}
