import { type ReactNode, useCallback } from 'react';
import type { Sweep } from '../../experiments/sweep/sweep';
import { commonMessages } from '../../locales/en/common';
import { useMessages } from '../../locales/useMessages';
import { useAsked } from '../experiments/useAsked';
import { Notice } from '../experiments/Workbench';
import { describeUnopened } from '../experiments/words';
import type { EmbedProps } from '../share/documentKinds';
import styles from './Sweep.module.css';
import { SweepCard } from './SweepCard';

export function SweepEmbed({ document }: EmbedProps): ReactNode {
  const t = useMessages(commonMessages);
  const { answer } = useAsked<Sweep>(useCallback((api) => api.checkSweep(document), [document]));
  const { value, problems } = answer ?? {};
  if (!value) return <Notice>{problems ? describeUnopened(problems) : t('loading')}</Notice>;
  return (
    <div className={styles.embed}>
      <SweepCard sweep={value} />
    </div>
  );
}
