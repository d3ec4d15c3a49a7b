/** A review in words, for the page and the command line alike. */
import { type Assumptions, findingsOf, type Review, type TrialId, type TrialRun } from '../experiments/review/findings';
import { translator } from './catalogue';
import { describeNote } from './describeProblem';
import { reviewMessages } from './en/review';
import { formatDuration } from './format';

const t = translator(reviewMessages);

const seconds = (amount: number): string => formatDuration(amount * 1000);

export function describeVerdict(review: Review): string {
  const { kind, name, trials } = review;
  return t('verdict', { kind, name, count: findingsOf(review).length, total: trials.length });
}

export function describeHarms({ harms }: TrialRun): string {
  return harms.map((harm) => t(`harm.${harm}`)).join(' ');
}

/** What the app's users would meet. */
export function describeEffect(id: TrialId, { figures, survivors, harms }: TrialRun, assumed: Assumptions): string {
  const { outcome, desired, minAvailable: available, failedRequests: failed } = figures;
  const rollout = t(`outcome.${outcome}`, { duration: seconds(figures.seconds) });
  const sentences = [
    id === 'drain' ? !harms.includes('drainBlocked') && t('drained') : !harms.includes('spreads') && rollout,
    id === 'lateCrash' ? t('survivors', { survivors, desired }) : t('available', { available, desired }),
    // A crash loop goes on for ever, so a count of its failures would say only how long the run was.
    assumed.requestsPerSecond > 0 && t(id === 'lateCrash' ? 'untilUndone' : 'requests', { failed }),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function describeAllFixes(stillFailing: readonly TrialId[]): string {
  const trials = stillFailing.map((id) => t(`trial.${id}`)).join('; ');
  return t(trials ? 'stillFailing' : 'allPass', { trials });
}

export function describeAssumptions(assumed: Assumptions): string[] {
  return [
    t('assumedBoot', { boot: seconds(assumed.bootSeconds), slow: seconds(assumed.slowBootSeconds) }),
    t('assumedSigterm', { onSigterm: assumed.onSigterm, drain: seconds(assumed.drainSeconds) }),
    t('assumedCrash', { crash: seconds(assumed.crashAfterSeconds) }),
    t('assumedTraffic', { rate: assumed.requestsPerSecond }),
    t('assumedCluster', { nodes: assumed.nodes, timing: assumed.timing }),
    ...(assumed.opaquePreStop ? [t('assumedHook')] : []),
    ...assumed.notes.map(describeNote),
  ];
}
