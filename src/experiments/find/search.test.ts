import { describe, expect, test } from 'vitest';
import { readControls } from '../../scenario/edit/controls';
import { runScenario } from '../../scenario/run/run';
import type { Scenario } from '../../scenario/scenario';
import { PRE_STOP, PROBE, rolling } from '../../scenario/starters/manifests';
import type { Changes, Result } from '../figures';
import { opened } from '../testSubjects';
import { WhatIfs } from '../whatIfs';
import { firstCandidates } from './candidates';
import { type Constraints, fastest, type Tried, tradeOff, waysOut } from './constraints';
import { search } from './search';

function searcher(scenario: Scenario, replicas: number): (constraints: Constraints) => Tried[] {
  const whatIfs = new WhatIfs({ scenario });
  const results = new Map<string, Result>();
  const resultOf = (changes: Changes): Result => {
    const key = JSON.stringify(changes);
    const result = results.get(key) ?? whatIfs.run(changes);
    results.set(key, result);
    return result;
  };
  const first = firstCandidates(readControls(scenario, undefined, undefined), replicas);
  return (constraints) => search(first, constraints, resultOf).tried;
}

describe('on a small grid', () => {
  const triedFor = searcher(opened({ spec: ['replicas: 4'], container: [] }), 4);
  const counts = [0, 1, 2, 3, 4];
  // Written out and run one by one, with none of the search's code.
  const everyRun = [[], [PROBE], [PRE_STOP], [PROBE, PRE_STOP]].flatMap((container) =>
    counts.flatMap((surge) =>
      counts
        .filter((unavailable) => surge + unavailable > 0)
        .flatMap((unavailable) => {
          const scenario = opened({ spec: ['replicas: 4', rolling(surge, unavailable)], container });
          const settings = {
            readinessProbe: container.includes(PROBE),
            preStopSeconds: container.includes(PRE_STOP) ? 5 : 0,
            maxSurge: surge,
            maxUnavailable: unavailable,
          };
          return runScenario(scenario).summary.map(({ totals }) => ({ settings, ...totals }));
        }),
    ),
  );

  test.each<Constraints>([
    { failedRequests: 0 },
    { failedRequests: 0, maxPods: 6, availablePercent: 90 },
    { failedRequests: 0, availablePercent: 50, extraCpuSeconds: 40 },
    { maxPods: 7, availablePercent: 75 },
  ])('the settings found for %o are those of a brute-force search', (constraints) => {
    const {
      failedRequests = Infinity,
      maxPods = Infinity,
      availablePercent = 0,
      extraCpuSeconds = Infinity,
    } = constraints;
    const allowed = everyRun.filter(
      (run) =>
        run.requests.failed <= failedRequests &&
        run.maxPods <= maxPods &&
        run.minAvailable >= (4 * availablePercent) / 100 &&
        run.extraCpuSeconds <= extraCpuSeconds,
    );
    const seconds = Math.min(...allowed.map((run) => run.seconds));
    const found = fastest(triedFor(constraints), constraints);
    expect(found?.figures.seconds).toBe(seconds);
    expect(allowed.filter((run) => run.seconds === seconds).map((run) => run.settings)).toContainEqual(found?.changes);
  });

  test('the trade-off curve gets faster as it allows more Pods', () => {
    const constraints = { failedRequests: 0, availablePercent: 100, maxPods: 6 };
    const front = tradeOff(triedFor(constraints), constraints, 'maxPods').map(({ figures }) => figures);
    expect(front.map(({ maxPods }) => maxPods)).toEqual([6, 8]);
    expect(front.map(({ seconds }) => seconds)).toEqual(front.map(({ seconds }) => seconds).sort((a, b) => b - a));
  });

  test('when nothing meets the constraints, it names the one in the way and the amount that would do', () => {
    const constraints = { failedRequests: 0, availablePercent: 100, maxPods: 3 };
    const tried = triedFor(constraints);
    const needed = Math.min(
      ...everyRun.filter((run) => run.requests.failed === 0 && run.minAvailable === 4).map((run) => run.maxPods),
    );
    expect(fastest(tried, constraints)).toBeUndefined();
    expect(waysOut(tried, constraints)).toEqual([[{ id: 'maxPods', amount: needed }]]);
  });
});

test('with many replicas it finds counts that lie between those of its coarse grid', () => {
  const scenario = opened({ spec: ['replicas: 30'], container: [PROBE] }, { timing: 'textbook' });
  const constraints = { availablePercent: 70, maxPods: 36 };
  const found = fastest(searcher(scenario, 30)(constraints), constraints);
  // Two batches need maxSurge + maxUnavailable to reach 15.
  expect(found).toMatchObject({ changes: { maxSurge: 6, maxUnavailable: 9 }, figures: { seconds: 10 } });
});
