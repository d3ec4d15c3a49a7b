import { type ReactNode, useId } from 'react';
import { shareMessages } from '../../locales/en/share';
import { useMessages } from '../../locales/useMessages';
import { readSite, type Site } from '../../share/site';
import { Input } from '../widgets/fields';
import { ownAddress } from './address';
import { typePublicAddress, usePublicAddress } from './publicAddress';
import { Remark } from './Remark';
import styles from './ShareDialog.module.css';

export function SiteField({ site }: { site: Site }): ReactNode {
  const t = useMessages(shareMessages);
  const typed = usePublicAddress((state) => state.typed);
  const aboutId = useId();
  return (
    <div className={styles.site}>
      <label>
        {t('site')}
        <Input
          inputMode="url"
          spellCheck={false}
          autoCapitalize="off"
          aria-describedby={aboutId}
          aria-invalid={site.trouble === 'invalid'}
          placeholder={readSite(ownAddress()).address}
          value={typed}
          onChange={(event) => typePublicAddress(event.target.value)}
        />
      </label>
      <div id={aboutId} aria-live="polite">
        {site.trouble ? <Remark>{t(`site.${site.trouble}`)}</Remark> : <p className={styles.help}>{t('siteHelp')}</p>}
      </div>
    </div>
  );
}
