import { expect, test } from 'vitest';
import { readControls } from '../../scenario/edit/controls';
import { runScenario } from '../../scenario/run/run';
import type { Scenario } from '../../scenario/scenario';
import { manifest, PRE_STOP, PROBE } from '../../scenario/starters/manifests';
import { opened } from '../testSubjects';
import { figuresOf, WhatIfs } from '../whatIfs';
import { type Difference, differencesBetween } from './differences';
import { READY_MADE } from './readyMade';

function between(...scenarios: Scenario[]): Difference[] {
  return differencesBetween(
    scenarios.map((scenario) => ({ scenario, controls: readControls(scenario, runScenario(scenario), undefined) })),
  );
}

test.each([
  { id: 'strategy', settings: ['strategy'], worse: 'failedRequests' },
  { id: 'probe', settings: ['readinessProbe'], worse: 'failedRequests' },
  { id: 'preStop', settings: ['preStopSeconds'], worse: 'failedRequests' },
  { id: 'surge', settings: ['maxSurge', 'maxUnavailable'], worse: 'failedRequests' },
  { id: 'pace', settings: ['maxSurge', 'maxUnavailable', 'minReadySeconds'], worse: 'maxPods' },
] as const)('the ready-made $id differs in $settings alone, and it shows in $worse', ({ id, settings, worse }) => {
  expect(between(...READY_MADE[id])).toMatchObject(settings.map((setting) => ({ about: 'setting', setting })));
  const [first = 0, second = 0] = READY_MADE[id].map((scenario) => figuresOf(runScenario(scenario), undefined)[worse]);
  expect(second).toBeGreaterThan(first);
});

const PLAIN = opened({ spec: ['replicas: 2'] });

test('a slider of the app or the world is listed once', () => {
  const changed = new WhatIfs({ scenario: PLAIN }).scenarioWith({ bootSeconds: 9, errorPercent: 50 });
  expect(between(PLAIN, PLAIN, changed)).toEqual([
    { about: 'setting', setting: 'bootSeconds', values: [5, 5, 9] },
    { about: 'setting', setting: 'errorPercent', values: [0, 0, 50] },
  ]);
});

test('steps, objects and fields that have no slider are listed too', () => {
  const budget = manifest('policy/v1', 'PodDisruptionBudget', 'web', 'minAvailable: 1');
  const other = opened(
    { spec: ['replicas: 2'], container: [PROBE, PRE_STOP, 'workingDir: /srv'] },
    { steps: [] },
    budget,
  );
  expect(between(PLAIN, other)).toEqual([
    { about: 'step', number: 1, values: [PLAIN.steps[0], undefined] },
    {
      about: 'field',
      name: 'Deployment web',
      path: 'spec.template.spec.containers[0].workingDir',
      values: [undefined, '/srv'],
    },
    { about: 'object', name: 'PodDisruptionBudget web', values: [false, true] },
  ]);
});
