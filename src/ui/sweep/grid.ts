import { type Changes, MEASURES, type Result } from '../../experiments/figures';
import { headerRow, resultRow, type Row } from '../../experiments/sweep/rows';
import { cellsOf, overSeeds, type Sweep } from '../../experiments/sweep/sweep';
import { translator } from '../../locales/catalogue';
import { experimentMessages } from '../../locales/en/experiments';
import { sweepMessages } from '../../locales/en/sweep';
import type { SettingId } from '../../scenario/edit/settings';
import { settingLabel } from '../controls/display';

const t = translator(sweepMessages);
const words = translator(experimentMessages);

export interface GridCell {
  changes: Changes;
  /** One for each seed. */
  runs: Changes[];
}

/** Row by row: the first setting runs across. */
export function gridOf({ vary, seeds, scenario }: Pick<Sweep, 'vary' | 'seeds' | 'scenario'>): GridCell[] {
  const inOrder = Object.fromEntries(vary.map(({ setting }) => [setting, null]));
  return cellsOf(vary.toReversed())
    .map((cell) => ({ ...inOrder, ...cell }))
    .map((changes) => ({ changes, runs: overSeeds(changes, scenario.seed, seeds) }));
}

export function titleOf({ vary, measure }: Pick<Sweep, 'vary' | 'measure'>): string {
  const [first, second] = vary.map(({ setting }) => settingLabel(setting));
  return t(second ? 'byTwo' : 'byOne', { measure: words(`measure.${measure}`), first, second });
}

/** The settings that tell the runs apart. */
export function columnsOf({ vary, seeds }: Sweep): SettingId[] {
  return [...new Set([...vary.map(({ setting }) => setting), ...(seeds > 1 ? (['seed'] as const) : [])])];
}

/** Every run that has been made, with every measure. */
export function rowsOf(sweep: Sweep, resultOf: (changes: Changes) => Result | undefined): Row[] {
  const settings = columnsOf(sweep);
  const rows = gridOf(sweep)
    .flatMap(({ runs }) => runs)
    .flatMap((run) => {
      const result = resultOf(run);
      return result ? [resultRow(settings, MEASURES, { seed: sweep.scenario.seed, ...run }, result)] : [];
    });
  return [headerRow(settings, MEASURES), ...rows];
}
