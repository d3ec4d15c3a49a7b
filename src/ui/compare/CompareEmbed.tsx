import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { Comparison } from '../../experiments/compare/comparison';
import { commonMessages } from '../../locales/en/common';
import { useMessages } from '../../locales/useMessages';
import { Lineup } from '../../state/lineup';
import { usePlayer } from '../../state/playerContext';
import { useAsked } from '../experiments/useAsked';
import { Notice } from '../experiments/Workbench';
import { describeUnopened } from '../experiments/words';
import type { EmbedProps } from '../share/documentKinds';
import { Board, PlayBar } from './Board';
import styles from './Compare.module.css';

export function CompareEmbed({ document, options, view }: EmbedProps): ReactNode {
  const t = useMessages(commonMessages);
  const { engine, playback } = usePlayer();
  const [lineup] = useState(() => new Lineup(engine, playback));
  const { answer } = useAsked<Comparison>(useCallback((api) => api.checkComparison(document), [document]));
  const { value: comparison, problems } = answer ?? {};
  useEffect(() => {
    const start = {
      ...view,
      hideFuture: options.hideFuture || view.hideFuture,
      paused: !options.autoplay || view.paused,
    };
    if (comparison) void lineup.show(comparison, start);
    return () => lineup.clear();
  }, [lineup, comparison, options, view]);
  if (!comparison) return <Notice>{problems ? describeUnopened(problems) : t('loading')}</Notice>;
  return (
    <div className={styles.embedded}>
      <Board lineup={lineup} />
      <PlayBar lineup={lineup} />
    </div>
  );
}
