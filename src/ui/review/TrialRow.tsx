import { CircleCheck, Play, TriangleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Review, Trial, TrialRun } from '../../experiments/review/findings';
import { describeEffect, describeHarms } from '../../locales/describeReview';
import { reviewMessages } from '../../locales/en/review';
import { useMessages } from '../../locales/useMessages';
import type { Watched } from '../experiments/RunDialog';
import { Button } from '../widgets/Button';
import styles from './Review.module.css';

interface TrialRowProps {
  trial: Trial;
  review: Review;
  onWatch: (watched: Watched) => void;
}

export function TrialRow({ trial, review: { assumed, focus }, onWatch }: TrialRowProps): ReactNode {
  const t = useMessages(reviewMessages);
  const headingId = useId();
  const { id, harms, fix } = trial;
  const passed = harms.length === 0;
  const name = t(`trial.${id}`);
  const watchButton = (label: string, title: string, { scenario }: TrialRun): ReactNode => (
    <Button size="small" icon={Play} aria-describedby={headingId} onClick={() => onWatch({ title, scenario, focus })}>
      {label}
    </Button>
  );
  return (
    <li className={styles.trial} data-passed={passed}>
      {passed ? <CircleCheck aria-hidden /> : <TriangleAlert aria-hidden />}
      <div className={styles.line}>
        <div>
          <h4 id={headingId}>
            {name} <span>{t(passed ? 'passed' : 'problem')}</span>
          </h4>
          <p>
            <strong>{describeHarms(trial)}</strong> {describeEffect(id, trial, assumed)}
          </p>
        </div>
        {watchButton(t('watch'), name, trial)}
      </div>
      {!passed && (
        <div className={styles.fix}>
          <div>
            {fix?.remedies.map((remedy) => (
              <p key={remedy}>
                <strong>{t('fix')}</strong> {t.rich(`remedy.${remedy}`)}
              </p>
            ))}
            <p className={styles.verified}>
              {fix ? t('verified', { result: describeEffect(id, fix.run, assumed) }) : t('noFix')}
            </p>
          </div>
          {fix && watchButton(t('watchFixed'), t('fixedTitle', { trial: name }), fix.run)}
        </div>
      )}
    </li>
  );
}
