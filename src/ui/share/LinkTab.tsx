import type { ReactNode } from 'react';
import { shareMessages } from '../../locales/en/share';
import { useMessages } from '../../locales/useMessages';
import { CopyField } from './CopyField';
import { DocumentText } from './DocumentText';
import { useSite } from './publicAddress';
import { Remark } from './Remark';
import styles from './ShareDialog.module.css';
import type { Shareable } from './shareStore';
import { SiteField } from './SiteField';
import { useFragment } from './useFragment';

const LONG_LINK = 2_000;

export function LinkTab({ shared, children }: { shared: Shareable; children: ReactNode }): ReactNode {
  const t = useMessages(shareMessages);
  const site = useSite();
  const [fragment, playheadSwitch] = useFragment(shared, true);
  if (!fragment) return <Remark>{t('tooLarge')}</Remark>;
  const link = `${site.address}#${fragment}`;
  return (
    <div className={styles.halves}>
      <div className={styles.column}>
        <p className={styles.help}>{t('linkHelp')}</p>
        <CopyField label={t('link')} text={link} action={t('copyLink')} />
        <div className={styles.row}>
          <span className={styles.help}>{t('length', { count: link.length })}</span>
          {playheadSwitch}
        </div>
        {link.length > LONG_LINK && <Remark>{t('long')}</Remark>}
        <SiteField site={site} />
        {children}
      </div>
      <DocumentText label={t('contents')} shareable={shared} />
    </div>
  );
}
