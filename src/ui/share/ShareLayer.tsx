import { Link2, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonMessages } from '../../locales/en/common';
import { linkMessages } from '../../locales/en/links';
import { useMessages } from '../../locales/useMessages';
import { Button } from '../widgets/Button';
import { lazyPart } from '../widgets/lazyPart';
import { useVisit } from './followAddress';
import styles from './ShareLayer.module.css';
import { useShare } from './shareStore';

const ShareDialog = lazyPart(async () => (await import('./ShareDialog')).ShareDialog);
const LibraryDialog = lazyPart(async () => (await import('../library/LibraryDialog')).LibraryDialog);

/** Under the header: what there is to say about the link in the address, and the dialogs while they are open. */
export function ShareLayer(): ReactNode {
  const t = useMessages(linkMessages);
  const common = useMessages(commonMessages);
  const { ways, refusal } = useVisit();
  const open = useShare((state) => state.open);
  const libraryOpen = useShare((state) => state.libraryOpen);
  const dismiss = (): void => useVisit.setState({ refusal: undefined });
  return (
    <>
      {refusal && (
        <div role="alert" className={styles.banner} data-tone="bad">
          <TriangleAlert aria-hidden />
          <p>{refusal}</p>
          <Button variant="quiet" size="small" icon={X} aria-label={common('dismiss')} onClick={dismiss} />
        </div>
      )}
      {ways && (
        <div role="status" className={styles.banner}>
          <Link2 aria-hidden />
          <p>{t('visiting')}</p>
          <Button size="small" onClick={() => ways.keep()}>
            {t('keep')}
          </Button>
          <Button size="small" onClick={() => ways.leave()}>
            {t('leave')}
          </Button>
        </div>
      )}
      {open && <ShareDialog shareable={open} onClose={() => useShare.setState({ open: undefined })} />}
      {libraryOpen && <LibraryDialog onClose={() => useShare.setState({ libraryOpen: false })} />}
    </>
  );
}
