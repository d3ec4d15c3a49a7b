import { type ReactNode, useCallback, useEffect, useMemo } from 'react';
import { flushSync } from 'react-dom';
import type { Subject } from '../../experiments/figures';
import { cellCount, MOST_RUNS, SWEEP_VERSION, type Sweep } from '../../experiments/sweep/sweep';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import { PlayerContext, usePlayer, usePlayerState } from '../../state/playerContext';
import { useDesired, useSubject } from '../experiments/useSubject';
import { usePlayerOf } from '../experiments/usePlayerOf';
import { openInPlay } from '../experiments/toPlay';
import { NeedsWorkload, Notice, Workbench } from '../experiments/Workbench';
import { FindSettings } from '../find/FindSettings';
import { useShareable } from '../share/shareStore';
import { Button } from '../widgets/Button';
import { lazyPart } from '../widgets/lazyPart';
import { Segmented } from '../widgets/Segmented';
import { titleOf } from './grid';
import { axesFor, useSweep } from './plan';
import styles from './Sweep.module.css';
import { SweepCard } from './SweepCard';
import { SweepForm } from './SweepForm';

const SweepPictures = lazyPart(async () => (await import('./SweepPictures')).SweepPictures);

export function SweepView(): ReactNode {
  const player = usePlayer();
  const question = useSweep((state) => state.question);
  const shared = useSweep((state) => state.shared);
  useEffect(
    () =>
      // Choosing or opening a scenario here is asking to sweep it.
      player.store.subscribe(({ stories }, before) => {
        if (stories !== before.stories && before.stories > 0) useSweep.setState({ shared: undefined });
      }),
    [player],
  );
  const toPlay = (run: Subject): void => void openInPlay(player, run);
  if (question === 'sweep' && shared) return <SharedSweep sweep={shared} onOpenInPlay={toPlay} />;
  return (
    <NeedsWorkload>
      {question === 'sweep' ? <Sweeping onOpenInPlay={toPlay} /> : <FindSettings switcher={<QuestionSwitch />} />}
    </NeedsWorkload>
  );
}

function QuestionSwitch(): ReactNode {
  const t = useMessages(sweepMessages);
  function ask(question: 'sweep' | 'find'): void {
    // Each question has a switch of its own, and the keyboard must stay on it.
    flushSync(() => useSweep.setState({ question }));
    document.querySelector<HTMLElement>(`.${styles.question} :checked`)?.focus();
  }
  return (
    <Segmented
      className={styles.question}
      label={t('questions')}
      value={useSweep((state) => state.question)}
      options={(['sweep', 'find'] as const).map((value) => ({ value, label: t(`${value}Tab`) }))}
      onChange={ask}
    />
  );
}

interface SweepingProps {
  onOpenInPlay: (run: Subject) => void;
}

function SharedSweep({ sweep, onOpenInPlay }: SweepingProps & { sweep: Sweep }): ReactNode {
  const t = useMessages(sweepMessages);
  const player = usePlayerOf(sweep, false);
  return (
    <>
      <div className={styles.shared}>
        <p>{t('shared', { title: sweep.scenario.title || sweep.scenario.initial.name })}</p>
        <Button size="small" onClick={() => useSweep.setState({ shared: undefined })}>
          {t('useMine')}
        </Button>
      </div>
      {player && (
        <PlayerContext value={player}>
          <NeedsWorkload>
            <Sweeping onOpenInPlay={onOpenInPlay} />
          </NeedsWorkload>
        </PlayerContext>
      )}
    </>
  );
}

/** Sweeps the scenario of the player in context. */
function Sweeping({ onOpenInPlay }: SweepingProps): ReactNode {
  const t = useMessages(sweepMessages);
  const subject = useSubject();
  const controls = usePlayerState((state) => state.controls);
  const desired = useDesired();
  const { vary: chosen, measure = 'seconds', seeds = 1 } = useSweep();
  const vary = useMemo(() => axesFor(chosen, controls, desired), [chosen, controls, desired]);
  const title = titleOf({ vary, measure });
  const sweep = useMemo(
    (): Sweep => ({ sweep: SWEEP_VERSION, title, vary, measure, seeds, ...subject }),
    [subject, title, vary, measure, seeds],
  );
  useShareable(
    useCallback(() => ({ kind: 'sweep', document: sweep, pictures: <SweepPictures sweep={sweep} /> }), [sweep]),
  );
  const runs = cellCount(vary) * seeds;
  return (
    <Workbench
      title={t('title')}
      intro={t('intro')}
      switcher={<QuestionSwitch />}
      resultsFirst
      form={<SweepForm plan={sweep} controls={controls} desired={desired} onChange={useSweep.setState} />}
    >
      {runs > MOST_RUNS ? (
        <Notice>{t('tooManyRuns', { runs, most: MOST_RUNS })}</Notice>
      ) : (
        <SweepCard sweep={sweep} onOpenInPlay={onOpenInPlay} />
      )}
    </Workbench>
  );
}
