import type { ReactNode } from 'react';
import { MEASURES } from '../../experiments/figures';
import { type Axis, MOST_SEEDS, MOST_VALUES, type SweepPlan } from '../../experiments/sweep/sweep';
import { formatValues, parseValues } from '../../experiments/sweep/values';
import { controlsMessages } from '../../locales/en/controls';
import { experimentMessages } from '../../locales/en/experiments';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import { type ControlValues, isSettingId, SETTINGS, type SettingId } from '../../scenario/edit/settings';
import { isPercent, settingHint, settingLabel } from '../controls/display';
import { TypedValue } from '../controls/TypedValue';
import { Field } from '../experiments/Workbench';
import { Select } from '../widgets/fields';
import { Segmented } from '../widgets/Segmented';
import { defaultAxis } from './plan';
import styles from './Sweep.module.css';

const IDS = Object.keys(SETTINGS).filter(isSettingId);
const PERCENTS = Array.from({ length: 11 }, (_, index) => `${10 * index}%`);
const SEED_COUNTS = [1, 3, 5, MOST_SEEDS];

interface SweepFormProps {
  plan: SweepPlan;
  controls: ControlValues;
  desired: number;
  onChange: (changes: Partial<SweepPlan>) => void;
}

export function SweepForm({ plan: { vary, measure, seeds }, controls, desired, onChange }: SweepFormProps): ReactNode {
  const t = useMessages(sweepMessages);
  const words = useMessages(experimentMessages);
  const [first, second] = vary;
  const change = (...axes: (Axis | undefined)[]): void => onChange({ vary: axes.filter((axis) => axis !== undefined) });
  const shared = { controls, desired };
  return (
    <>
      <AxisFields
        {...shared}
        label={t('first')}
        axis={first}
        taken={second}
        onChange={(axis) => change(axis, second)}
      />
      <AxisFields
        {...shared}
        label={t('second')}
        none={t('noSecond')}
        axis={second}
        taken={first}
        onChange={(axis) => change(first, axis)}
      />
      <Field label={t('measure')}>
        {(props) => (
          <Select
            {...props}
            value={measure}
            onChange={({ target }) => onChange({ measure: MEASURES[target.selectedIndex] })}
          >
            {MEASURES.map((id) => (
              <option key={id} value={id}>
                {words(`measure.${id}`)}
              </option>
            ))}
          </Select>
        )}
      </Field>
      <Field label={t('seeds')} hint={t('seedsHint')}>
        {(props) => (
          <Select {...props} value={seeds} onChange={({ target }) => onChange({ seeds: Number(target.value) })}>
            {[...new Set([...SEED_COUNTS, seeds])].map((count) => (
              <option key={count} value={count}>
                {t('seedCount', { count })}
              </option>
            ))}
          </Select>
        )}
      </Field>
    </>
  );
}

interface AxisFieldsProps extends Pick<SweepFormProps, 'controls' | 'desired'> {
  label: string;
  /** The name of the choice of no setting, if there is that choice. */
  none?: string;
  axis?: Axis;
  /** The other axis, whose setting cannot be chosen again. */
  taken?: Axis;
  onChange: (axis: Axis | undefined) => void;
}

function AxisFields({ label, none, axis, taken, controls, desired, onChange }: AxisFieldsProps): ReactNode {
  const t = useMessages(sweepMessages);
  const choose = (id: string): void => onChange(isSettingId(id) ? defaultAxis(id, controls, desired) : undefined);
  const offered = (id: SettingId): boolean => controls[id] !== undefined && id !== taken?.setting;
  return (
    <div className={styles.axis}>
      <Field label={label} hint={axis && settingHint(axis.setting)}>
        {(props) => (
          <Select {...props} value={axis?.setting ?? ''} onChange={({ target }) => choose(target.value)}>
            {none && <option value="">{none}</option>}
            {(['manifest', 'app', 'world'] as const).map((group) => (
              <optgroup key={group} label={t(`${group}Group`)}>
                {IDS.filter((id) => SETTINGS[id].target === group && offered(id)).map((id) => (
                  <option key={id} value={id}>
                    {settingLabel(id)}
                  </option>
                ))}
              </optgroup>
            ))}
          </Select>
        )}
      </Field>
      {axis && <Values axis={axis} controls={controls} desired={desired} onChange={onChange} />}
    </div>
  );
}

function Values(props: Pick<AxisFieldsProps, 'controls' | 'desired' | 'onChange'> & { axis: Axis }): ReactNode {
  const { axis, controls, desired, onChange } = props;
  const { setting, values } = axis;
  const t = useMessages(sweepMessages);
  const words = useMessages(experimentMessages);
  const controlWords = useMessages(controlsMessages);
  const { type } = SETTINGS[setting];
  if (type === 'choice' || type === 'boolean') return null;
  function enter(text: string): string | undefined {
    const parsed = parseValues(setting, text, { most: MOST_VALUES });
    if (!Array.isArray(parsed)) return words(parsed.code, parsed);
    onChange({ setting, values: parsed });
    return undefined;
  }
  return (
    <Field label={t('values', { setting: settingLabel(setting) })} hint={type !== 'text' && t.rich('valuesHint')}>
      {(field) => (
        <div className={styles.values}>
          {type === 'intOrPercent' && (
            <Segmented
              label={controlWords('unitOf', { label: settingLabel(setting) })}
              value={values.some(isPercent) ? 'percent' : 'count'}
              options={[
                { value: 'count', label: controlWords('countUnit') },
                { value: 'percent', label: '%' },
              ]}
              onChange={(unit) =>
                onChange(unit === 'percent' ? { setting, values: PERCENTS } : defaultAxis(setting, controls, desired))
              }
            />
          )}
          <TypedValue {...field} value={formatValues(setting, values)} onEnter={enter} />
        </div>
      )}
    </Field>
  );
}
