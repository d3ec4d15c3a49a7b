import { Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonMessages } from '../../locales/en/common';
import { pageMessages } from '../../locales/en/page';
import { useMessages } from '../../locales/useMessages';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import timelineStyles from '../timeline/Timeline.module.css';
import { Button } from '../widgets/Button';
import { toast } from '../widgets/toast';

/** The one part of comparing that the Play view loads. */
export function PinButton(): ReactNode {
  const t = useMessages(pageMessages);
  const common = useMessages(commonMessages);
  const player = usePlayer();
  const canRun = usePlayerState(({ overview, problems }) => overview?.focus !== undefined && problems.length === 0);
  const onClick = (): void => {
    import('./pin').then(({ pin }) => pin(player)).catch(() => toast({ tone: 'bad', text: common('partFailed') }));
  };
  return (
    <Button
      variant="quiet"
      icon={Pin}
      className={timelineStyles.labelled}
      aria-label={t('pin')}
      title={t('pin')}
      disabled={!canRun}
      onClick={onClick}
    >
      <span>{t('pin')}</span>
    </Button>
  );
}
