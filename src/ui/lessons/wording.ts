/** Words for the parts of a lesson that have none of their own. */
import {
  COMPARISONS,
  type Condition,
  type Goal,
  type Measure,
  OUTCOMES,
  type Reading,
  type Value,
} from '../../lessons/lesson';
import { translator } from '../../locales/catalogue';
import { describeProblem } from '../../locales/describeProblem';
import { lessonMessages } from '../../locales/en/lessons';
import { formatDuration, formatNumber } from '../../locales/format';
import type { Problem } from '../../scenario/problems';

const t = translator(lessonMessages);

export function describeValue(measure: Measure, value: Value): string {
  if (value === null) return t('nothing');
  if (typeof value === 'string') {
    const outcome = measure === 'outcome' && OUTCOMES.find((each) => each === value);
    return outcome ? t(`outcome.${outcome}`) : value;
  }
  if (measure === 'seconds' || measure === 'mixedSeconds') return formatDuration(value * 1000);
  return measure === 'trafficPercent' ? t('percent', { value }) : formatNumber(value);
}

export function describeCondition(measure: Measure, condition: Condition): string {
  return COMPARISONS.flatMap((key) => {
    const value = condition[key];
    return value === undefined ? [] : t(`compare.${key}`, { value: describeValue(measure, value) });
  }).join(', ');
}

function describeReading({ measure, path, of, image, selector, state, node, at }: Reading): string {
  const details = [of?.replace(/\/.*\//, '/'), image, selector, state, node].flatMap((each) =>
    each ? `\`${each}\`` : [],
  );
  if (at !== undefined) details.push(formatDuration(at * 1000));
  const name = path ? `\`${path}\`` : t(`measure.${measure}`);
  return details.length > 0 ? `${name} (${details.join(', ')})` : name;
}

/** The usual goals read as sentences. */
function sentenceFor({ measure, ...goal }: Goal): string | undefined {
  const { is, atLeast, atMost, image, state } = goal;
  const shape = Object.entries(goal).flatMap(([key, value]) => (value === undefined || key === 'text' ? [] : key));
  const isOnly = (...keys: string[]): boolean => shape.every((key) => keys.includes(key));
  const most = is === 0 && isOnly('is') ? 0 : isOnly('atMost') ? atMost : undefined;
  if (measure === 'outcome' && is === 'complete' && isOnly('is')) return t('goal.completes');
  if (measure === 'minAvailable' && atLeast !== undefined && isOnly('atLeast'))
    return t('goal.minAvailable', { count: atLeast });
  if (measure === 'pods' && state === 'available' && typeof is === 'number') {
    if (image && isOnly('is', 'state', 'image', 'of')) return t('goal.availableOf', { count: is, image });
    if (isOnly('is', 'state')) return t('goal.available', { count: is });
  }
  if (most === undefined) return undefined;
  if (measure === 'maxPods' || measure === 'failedRequests') return t(`goal.${measure}`, { count: most });
  if (measure === 'seconds') return t('goal.seconds', { duration: formatDuration(most * 1000) });
  return measure === 'mixedSeconds' && most === 0 ? t('goal.neverMixed') : undefined;
}

/** As Markdown. */
export function describeGoal(goal: Goal): string {
  return (
    goal.text ||
    (sentenceFor(goal) ??
      t('goal.any', { measure: describeReading(goal), condition: describeCondition(goal.measure, goal) }))
  );
}

/** The first of the reasons why a lesson was refused. There is none if the worker failed. */
export function describeRefusal([problem]: readonly Problem[]): string {
  if (!problem) return t('workerFailed');
  if (problem.code === 'newerScenario') return t('newerLesson', problem);
  if (problem.code === 'nothingToOpen') return t('notALesson');
  const words = describeProblem(problem);
  const text = problem.code === 'unknownScenarioField' ? t('unknownField', problem) : words.text;
  return words.line === undefined ? text : t('onLine', { line: words.line, text });
}

/** Real time, as `4:05`. */
export function formatTimer(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
