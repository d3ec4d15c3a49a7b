import { expect, test } from 'vitest';
import type { Goal } from '../../lessons/lesson';
import { describeGoal } from './wording';

test.each<{ goal: Goal; words: string }>([
  { goal: { measure: 'maxPods', atMost: 1 }, words: 'Never more than 1 Pod' },
  { goal: { measure: 'failedRequests', atMost: 0 }, words: 'No failed request' },
  { goal: { measure: 'maxPods', atMost: 5, text: 'Stay small' }, words: 'Stay small' },
  { goal: { measure: 'maxPods', atLeast: 2, atMost: 5 }, words: 'Most Pods at once: at least 2, at most 5' },
  {
    goal: { measure: 'minAvailable', of: 'DaemonSet/default/agent', atLeast: 2 },
    words: 'Fewest Pods available (`DaemonSet/agent`): at least 2',
  },
  { goal: { measure: 'pods', state: 'available', node: 'a', is: 2 }, words: 'Number of Pods (`available`, `a`): 2' },
  { goal: { measure: 'field', path: '.spec.paused', is: 'true' }, words: '`.spec.paused`: true' },
])('a goal reads "$words"', ({ goal, words }) => {
  expect(describeGoal(goal)).toBe(words);
});
