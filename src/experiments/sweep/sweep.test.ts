import { expect, test } from 'vitest';
import { runScenario } from '../../scenario/run/run';
import { PRE_STOP, PROBE, rolling } from '../../scenario/starters/manifests';
import { opened } from '../testSubjects';
import { WhatIfs } from '../whatIfs';
import { spreadOf } from './spread';
import { cellsOf, overSeeds } from './sweep';
import { formatValues, parseValues } from './values';

const UP_TO_FIVE = [0, 1, 2, 3, 4, 5];
const GRID = cellsOf([
  { setting: 'maxSurge', values: UP_TO_FIVE },
  { setting: 'maxUnavailable', values: UP_TO_FIVE },
]);

test.each([
  { replicas: 10, minReady: 0 },
  { replicas: 7, minReady: 4 },
])('a textbook sweep of $replicas replicas equals the duration formula in every cell', ({ replicas, minReady }) => {
  const spec = [`replicas: ${replicas}`, `minReadySeconds: ${minReady}`];
  const whatIfs = new WhatIfs({ scenario: opened({ spec, container: [PROBE] }, { timing: 'textbook' }) });
  for (const cell of GRID) {
    const [surge, unavailable] = [Number(cell.maxSurge), Number(cell.maxUnavailable)];
    const seconds = Math.ceil(replicas / (surge + unavailable)) * (5 + minReady);
    expect(whatIfs.run(cell), JSON.stringify(cell)).toMatchObject(
      surge + unavailable === 0
        ? { outcome: 'refused' }
        : { outcome: 'complete', seconds, floor: replicas - unavailable, ceiling: replicas + surge },
    );
  }
});

test('each cell equals the single run of a manifest that was written with its values', () => {
  const whatIfs = new WhatIfs({ scenario: opened({ spec: ['replicas: 6'], container: [PROBE] }) });
  for (const cell of GRID.slice(1).flatMap((each) => overSeeds(each, 1, 2))) {
    const spec = ['replicas: 6', rolling(Number(cell.maxSurge), Number(cell.maxUnavailable))];
    const [single] = runScenario(opened({ spec, container: [PROBE] }, { seed: Number(cell.seed ?? 1) })).summary;
    const { seconds, minAvailable, maxPods, extraCpuSeconds, requests } = single?.totals ?? {};
    expect(whatIfs.run(cell), JSON.stringify(cell)).toMatchObject({
      outcome: single?.outcome,
      seconds,
      minAvailable,
      maxPods,
      extraCpuSeconds,
      failedRequests: requests?.failed,
    });
  }
});

test('a setting can be swept together with the one that it lives in', () => {
  const scenario = opened({ spec: ['replicas: 4', 'strategy:\n  type: Recreate'], container: [PRE_STOP] });
  const whatIfs = new WhatIfs({ scenario });
  expect(whatIfs.run({ maxSurge: 2, strategy: 'RollingUpdate' })).toMatchObject({ ceiling: 6 });
  expect(whatIfs.run({ strategy: 'Recreate', maxSurge: 2 })).toMatchObject({ minAvailable: 0 });
  expect(whatIfs.scenarioWith({ readinessPeriodSeconds: 7, readinessProbe: true }).initial.text).toContain(
    'periodSeconds: 7',
  );
});

test('repeats have a spread, and a stalled run has no duration', () => {
  const whatIfs = new WhatIfs({ scenario: opened({ spec: ['replicas: 6'] }) });
  const runs = overSeeds({}, 1, 5).map((cell) => whatIfs.run(cell));
  const { least = 0, value = 0, most = 0 } = spreadOf(runs, 'seconds')?.amounts ?? {};
  expect([least < value, value < most]).toEqual([true, true]);
  expect(spreadOf([...runs, undefined], 'seconds')).toBeUndefined();
  expect(spreadOf([whatIfs.run({ missing: true })], 'seconds')).toEqual({ outcome: 'stalled' });
});

test.each([
  { setting: 'maxSurge', text: '0..3', values: [0, 1, 2, 3] },
  { setting: 'maxSurge', text: '0%..100%:50', values: ['0%', '50%', '100%'] },
  { setting: 'maxSurge', text: '1, 25%', values: [1, '25%'] },
  { setting: 'pullSeconds', text: '0..0.3:0.1', values: [0, 0.1, 0.2, 0.3] },
  { setting: 'capacity', text: 'off, 5', values: [null, 5] },
  { setting: 'readinessProbe', text: 'true, false', values: [true, false] },
  { setting: 'schedule', text: '0,30 * * * *; @daily', values: ['0,30 * * * *', '@daily'] },
] as const)('$setting=$text is read and written', ({ setting, text, values }) => {
  expect(parseValues(setting, text, { most: 50 })).toEqual(values);
  expect(formatValues(setting, values)).toBe(text);
});

test.each([
  { setting: 'maxSurge', text: '5..1', code: 'badRange' },
  { setting: 'maxSurge', text: '1..50%', code: 'badRange' },
  { setting: 'maxSurge', text: '0..5:0', code: 'badRange' },
  { setting: 'maxSurge', text: '', code: 'badValue' },
  { setting: 'replicas', text: '10%', code: 'badValue' },
  { setting: 'replicas', text: '0..99999999999', code: 'tooManyValues' },
  { setting: 'strategy', text: 'Canary', code: 'badChoice' },
  { setting: 'readinessProbe', text: 'maybe', code: 'badFlag' },
] as const)('$setting=$text is a $code', ({ setting, text, code }) => {
  expect(parseValues(setting, text, { most: 50 })).toMatchObject({ code });
});
