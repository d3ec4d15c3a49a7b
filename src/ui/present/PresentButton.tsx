import { Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { presentMessages } from '../../locales/en/present';
import { useMessages } from '../../locales/useMessages';
import { useView } from '../page/views';
import { Button } from '../widgets/Button';
import styles from './Present.module.css';
import { PRESENTED_VIEWS } from './presentedViews';
import { usePresenter } from './presenter';

export function PresentButton(): ReactNode {
  const t = useMessages(presentMessages);
  const canPresent = useView(({ view }) => view in PRESENTED_VIEWS);
  if (!canPresent) return null;
  return (
    <Button
      variant="quiet"
      icon={Presentation}
      className={styles.enter}
      onClick={() => usePresenter.setState({ on: true })}
    >
      {t('present')}
    </Button>
  );
}
