import { Check, FolderOpen, Pencil } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import type { Review } from '../../experiments/review/findings';
import { describeAllFixes, describeAssumptions, describeVerdict } from '../../locales/describeReview';
import { reviewMessages } from '../../locales/en/review';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { Controls } from '../controls/Controls';
import { FileDrop } from '../editor/FileDrop';
import { chooseFile } from '../editor/openFile';
import { useAsked } from '../experiments/useAsked';
import { useSubject } from '../experiments/useSubject';
import { ManifestDiff } from '../experiments/ManifestDiff';
import { RunDialog, type Watched } from '../experiments/RunDialog';
import { applyInPlay, openInPlay, showPlay } from '../experiments/toPlay';
import { NeedsWorkload, Notice, Workbench } from '../experiments/Workbench';
import bench from '../experiments/Workbench.module.css';
import { describeRefusal } from '../experiments/words';
import { Button } from '../widgets/Button';
import styles from './Review.module.css';
import { TrialRow } from './TrialRow';

export function ReviewView(): ReactNode {
  return (
    <>
      <NeedsWorkload>
        <Reviewing />
      </NeedsWorkload>
      <FileDrop />
    </>
  );
}

function Reviewing(): ReactNode {
  const t = useMessages(reviewMessages);
  const player = usePlayer();
  const subject = useSubject();
  const { answer, stale } = useAsked<Review>(useCallback((api) => api.review(subject), [subject]));
  const { value: review, problems } = answer ?? {};
  const form = (
    <>
      <div className={bench.actions}>
        <Button icon={FolderOpen} onClick={() => chooseFile(player)}>
          {t('openFile')}
        </Button>
        <Button icon={Pencil} onClick={showPlay}>
          {t('edit')}
        </Button>
      </div>
      {review && (
        <section aria-label={t('assumed')} className={styles.assumed}>
          <h3>{t('assumed')}</h3>
          <ul>
            {describeAssumptions(review.assumed).map((sentence, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </ul>
          <p className={bench.hint}>{t('assumedWhy')}</p>
          <Controls only={['bootSeconds', 'onSigterm', 'requestsPerSecond']} />
        </section>
      )}
    </>
  );
  const isUnfit = problems?.[0]?.code === 'notApplicable';
  return (
    <Workbench title={t('title')} intro={t('intro')} form={form} resultsFirst>
      {review ? (
        <Findings review={review} stale={stale} />
      ) : (
        <Notice>
          {!problems || stale ? t('working') : isUnfit ? t('nothingToReview') : describeRefusal(problems)}
        </Notice>
      )}
    </Workbench>
  );
}

function Findings({ review, stale }: { review: Review; stale: boolean }): ReactNode {
  const t = useMessages(reviewMessages);
  const player = usePlayer();
  const { name } = useSubject().scenario.initial;
  const [watched, setWatched] = useState<Watched>();
  const { trials, allFixes, text } = review;
  const apply = (fixed: string): void =>
    void applyInPlay(player, [{ type: 'replay', version: 'initial', text: fixed }]);
  return (
    <>
      <section aria-label={t('title')} aria-busy={stale} className={bench.card}>
        <header className={bench.heading}>
          <h3 aria-live="polite">{stale ? t('working') : describeVerdict(review)}</h3>
        </header>
        <ul className={styles.trials}>
          {trials.map((trial) => (
            <TrialRow key={trial.id} trial={trial} review={review} onWatch={setWatched} />
          ))}
        </ul>
      </section>
      {allFixes && (
        <section aria-label={t('allFixes')} aria-busy={stale} className={bench.card}>
          <header className={bench.heading}>
            <div>
              <h3>{t('allFixes')}</h3>
              <p className={bench.hint}>{describeAllFixes(allFixes.stillFailing)}</p>
            </div>
            <Button variant="primary" icon={Check} disabled={stale} onClick={() => apply(allFixes.text)}>
              {t('applyFixes')}
            </Button>
          </header>
          <ManifestDiff file={{ name, text }} changed={allFixes.text} />
        </section>
      )}
      {watched && (
        <RunDialog
          watched={watched}
          onClose={() => setWatched(undefined)}
          onOpenInPlay={(run) => void openInPlay(player, run)}
        />
      )}
    </>
  );
}
