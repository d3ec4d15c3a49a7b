/** Scenarios for the tests of this folder. */
import { openFile } from '../scenario/open/openFile';
import type { Scenario } from '../scenario/scenario';
import { service, workload } from '../scenario/starters/manifests';

/** A manifest opened as the page opens it. */
export function opened(
  shape: Parameters<typeof workload>[0],
  world: Partial<Scenario> = {},
  ...others: string[]
): Scenario {
  return { ...openFile({ name: 'web.yaml', text: [workload(shape), service(), ...others].join('---\n') }), ...world };
}
