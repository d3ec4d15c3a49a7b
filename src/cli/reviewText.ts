import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Review, Trial } from '../experiments/review/findings';
import { translator } from '../locales/catalogue';
import {
  describeAllFixes,
  describeAssumptions,
  describeEffect,
  describeHarms,
  describeVerdict,
} from '../locales/describeReview';
import { reviewMessages } from '../locales/en/review';

const t = translator(reviewMessages);

const indented = (heading: string, lines: readonly string[]): string => [heading, ...lines].join('\n  ');

function trialText(trial: Trial, { assumed }: Review): string {
  const { id, harms, fix } = trial;
  const effect = describeEffect(id, trial, assumed);
  if (harms.length === 0) return indented(`${t('passed')}: ${t(`trial.${id}`)}`, [effect]);
  const advice = fix
    ? [
        ...fix.remedies.map((remedy) => `${t('fix')} ${t(`remedy.${remedy}`)}`),
        t('verified', { result: describeEffect(id, fix.run, assumed) }),
      ]
    : [t('noFix')];
  return indented(`${t('problem').toUpperCase()}: ${t(`trial.${id}`)}`, [describeHarms(trial), effect, ...advice]);
}

function workloadText(review: Review, file: string): string {
  const { trials, text, allFixes, assumed } = review;
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
  const patch = allFixes && createTwoFilesPatch(file, file, text, allFixes.text, undefined, undefined, options);
  return [
    describeVerdict(review),
    ...trials.map((trial) => trialText(trial, review)),
    ...(allFixes ? [`${describeAllFixes(allFixes.stillFailing)}\n${patch?.trimEnd()}`] : []),
    indented(`${t('assumed')} (see --help to change it):`, describeAssumptions(assumed)),
  ].join('\n\n');
}

export function reviewText(reviews: readonly Review[], file: string): string {
  if (reviews.length === 0) return t('nothingToReview');
  // Words are joined to their units for the page's sake, and a search of a log would miss them.
  return reviews
    .map((review) => workloadText(review, file))
    .join('\n\n\n')
    .replaceAll(/(?<=\d)\u00a0/g, ' ');
}
