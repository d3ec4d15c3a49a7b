import { type Axis, cellCount, MOST_RUNS } from '../experiments/sweep/sweep';
import { parseValues } from '../experiments/sweep/values';
import { translator } from '../locales/catalogue';
import { experimentMessages } from '../locales/en/experiments';
import { type ControlValues, isSettingId } from '../scenario/edit/settings';
import { printable } from './printable';

const t = translator(experimentMessages);

function fail(message: string): never {
  throw new Error(printable(message));
}

function axisOf(option: string, controls: ControlValues, kind: string): Axis {
  const [, setting = '', text = ''] =
    /^([^=]+)=(.*)$/s.exec(option) ?? fail(`--vary takes SETTING=VALUES, such as maxSurge=0..5, not "${option}"`);
  const control = isSettingId(setting) && controls[setting];
  if (!control) fail(`this ${kind} has no setting "${setting}". It has: ${Object.keys(controls).sort().join(', ')}`);
  const values = parseValues(setting, text, { choices: control.choices, most: MOST_RUNS });
  return Array.isArray(values) ? { setting, values } : fail(`--vary ${setting}: ${t(values.code, values)}`);
}

/** `controls` are the settings that the workload has. */
export function readAxes(options: readonly string[], controls: ControlValues, kind: string): Axis[] {
  const axes = options.map((option) => axisOf(option, controls, kind));
  const twice = axes.find((axis, index) => axes.findIndex(({ setting }) => setting === axis.setting) < index);
  if (twice) fail(`--vary ${twice.setting} is given twice. Put its values in one list, with commas between them`);
  const cells = cellCount(axes);
  if (cells > MOST_RUNS)
    fail(`that makes ${cells.toLocaleString('en')} cells, and the limit is ${MOST_RUNS.toLocaleString('en')}`);
  return axes;
}
