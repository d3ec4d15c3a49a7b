import { expect, test } from 'vitest';
import { remarkOn } from './remarks';

test.each([
  {
    name: 'percentages',
    surge: '25%',
    unavailable: '25%',
    says: ['25% of 10, rounded up = 3 · at most 13 Pods', '25% of 10, rounded down = 2 · at least 8 available'],
  },
  { name: 'counts', surge: 1, unavailable: 12, says: ['at most 11 Pods', 'all may be down'] },
  { name: '0 and 0', surge: 0, unavailable: '0%', says: ['at most 10 Pods', 'The API refuses 0 and 0'] },
  { name: 'both rounded to 0', surge: 0, unavailable: '5%', says: ['at most 10 Pods', 'Kubernetes uses 1'] },
  {
    name: 'a DaemonSet',
    kind: 'DaemonSet',
    surge: 0,
    unavailable: '25%',
    says: ['never two Pods', 'rounded up = 3 · 3 nodes at a time'],
  },
  {
    name: 'a DaemonSet with both',
    kind: 'DaemonSet',
    surge: 1,
    unavailable: 1,
    says: ['1 node', 'the other must be 0'],
  },
])('works out $name', ({ kind = 'Deployment', surge, unavailable, says }) => {
  const controls = { maxSurge: { value: surge }, maxUnavailable: { value: unavailable } };
  expect(remarkOn('maxSurge', controls, { kind, total: 10 })?.text).toContain(says[0]);
  expect(remarkOn('maxUnavailable', controls, { kind, total: 10 })?.text).toContain(says[1]);
});
