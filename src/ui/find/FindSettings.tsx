import { type ReactNode, useMemo, useState } from 'react';
import type { Changes } from '../../experiments/figures';
import { firstCandidates, searchedAxes } from '../../experiments/find/candidates';
import { type Constraints, fastest } from '../../experiments/find/constraints';
import { search } from '../../experiments/find/search';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { settingLabel } from '../controls/display';
import { useDesired, useSubject } from '../experiments/useSubject';
import { useResults, useRunning } from '../experiments/useResults';
import { RunDialog, type Watched } from '../experiments/RunDialog';
import { RunProgress } from '../experiments/RunProgress';
import { openInPlay } from '../experiments/toPlay';
import { Workbench } from '../experiments/Workbench';
import bench from '../experiments/Workbench.module.css';
import { describeChanges } from '../experiments/words';
import { useSweep } from '../sweep/plan';
import { Best } from './Best';
import { Limits } from './Limits';
import { Obstacles } from './Obstacles';
import { TradeOff } from './TradeOff';

function setConstraints(constraints: Constraints): void {
  useSweep.setState({ constraints });
}

export function FindSettings({ switcher }: { switcher: ReactNode }): ReactNode {
  const t = useMessages(sweepMessages);
  const player = usePlayer();
  const subject = useSubject();
  const controls = usePlayerState((state) => state.controls);
  const desired = useDesired();
  const usual = useMemo(
    () => ({ failedRequests: 0, maxPods: desired + Math.max(2, Math.ceil(desired / 2)), availablePercent: 90 }),
    [desired],
  );
  const constraints = useSweep((state) => state.constraints) ?? usual;
  const [watched, setWatched] = useState<Watched>();

  const { results, resultOf } = useResults(subject);
  const first = useMemo(() => firstCandidates(controls, desired), [controls, desired]);
  const { wanted, tried } = useMemo(() => search(first, constraints, resultOf), [first, constraints, resultOf]);
  useRunning(results, wanted, constraints);
  const finished = wanted.every(resultOf);
  const best = fastest(tried, constraints);
  const now = tried.find(({ changes }) => changes === first[0]);

  const watch = (changes: Changes): void =>
    setWatched({ ...subject, changes, title: describeChanges(changes) || t('asItIs') });
  const heading = finished
    ? t(best ? (best === now ? 'alreadyBest' : 'best') : 'impossible')
    : t(best ? 'bestSoFar' : 'searching');
  const settings = searchedAxes(controls, desired).map(({ setting }) => settingLabel(setting));
  const form = (
    <>
      <Limits constraints={constraints} usual={{ ...usual, extraCpuSeconds: 10 * desired }} onChange={setConstraints} />
      <p className={bench.hint}>
        {settings.length > 0 ? t('searched', { settings: settings.join(', ') }) : t('nothingToSearch')}
      </p>
    </>
  );
  return (
    <Workbench title={t('findTitle')} intro={t('findIntro')} switcher={switcher} form={form}>
      <section aria-label={t('findTab')} className={bench.card}>
        <header className={bench.heading}>
          <h3 aria-live="polite">{heading}</h3>
          <RunProgress results={results} cells={wanted} />
        </header>
        {best && <Best best={best} now={now} constraints={constraints} onWatch={watch} />}
        {!best && finished && <Obstacles tried={tried} constraints={constraints} onChange={setConstraints} />}
      </section>
      <TradeOff tried={tried} constraints={constraints} best={best} onWatch={watch} />
      {watched && (
        <RunDialog
          watched={watched}
          onClose={() => setWatched(undefined)}
          onOpenInPlay={(run) => void openInPlay(player, run)}
        />
      )}
    </Workbench>
  );
}
