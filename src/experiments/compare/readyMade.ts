import type { Scenario } from '../../scenario/scenario';
import { PRE_STOP, PROBE, rolling, service, story, workload } from '../../scenario/starters/manifests';

function web(spec: string[], container = [PROBE, PRE_STOP]): Scenario {
  return story({ title: 'web', documents: [workload({ spec: ['replicas: 4', ...spec], container }), service()] });
}

/** Pairs that differ in the one thing that they are about. The page names them. */
export const READY_MADE = {
  strategy: [web([rolling('25%', '25%')]), web(['strategy:\n  type: Recreate'])],
  probe: [web([rolling(1, 0)]), web([rolling(1, 0)], [PRE_STOP])],
  preStop: [web([rolling(1, 0)]), web([rolling(1, 0)], [PROBE])],
  surge: [web([rolling('100%', 0)]), web([rolling(0, '100%')])],
  pace: [web(['minReadySeconds: 5', rolling(1, 0)]), web([rolling('50%', '50%')])],
} satisfies Record<string, [Scenario, Scenario]>;

export type ReadyMadeId = keyof typeof READY_MADE;
export const READY_MADE_IDS = Object.keys(READY_MADE) as ReadyMadeId[];
