import { ExternalLink } from 'lucide-react';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { embedMessages } from '../../locales/en/embed';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { linkFragment, playgroundAddress } from '../share/address';
import type { Shareable } from '../share/shareStore';
import { Input } from '../widgets/fields';
import styles from './Embed.module.css';

/** Leads to the full page with what the reader has made of the scenario. The code that packs a link comes on demand. */
export function OpenInPlayground({ shared }: { shared: Shareable }): ReactNode {
  const t = useMessages(embedMessages);
  const player = usePlayer();
  const base = playgroundAddress();
  const [href, setHref] = useState(`${base}#${linkFragment() ?? ''}`);
  const [blocked, setBlocked] = useState(false);
  if (!base) return null;

  async function refresh(): Promise<string> {
    const fresh = await import('./currentLink')
      .then(({ currentLink }) => `${base}#${currentLink(shared, player)}`)
      .catch(() => href);
    setHref(fresh);
    return fresh;
  }

  async function follow(event: MouseEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Without `noopener`, because only the answer tells whether a sandbox has refused.
    const tab = open(await refresh());
    if (tab) tab.opener = null;
    setBlocked(!tab);
  }

  return (
    <>
      <a
        href={href}
        target="_blank"
        rel="noopener"
        onPointerEnter={() => void refresh()}
        onFocus={() => void refresh()}
        onClick={(event) => void follow(event)}
      >
        {t('open')}
        <ExternalLink aria-hidden />
      </a>
      {blocked && (
        <label className={styles.blocked}>
          {t('blocked')}
          <Input readOnly value={href} onFocus={({ target }) => target.select()} />
        </label>
      )}
    </>
  );
}
