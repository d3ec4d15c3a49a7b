import { memo, type ReactNode, useId } from 'react';
import { resolveIntOrPercent } from '../../kube/intOrPercent';
import { controlsMessages } from '../../locales/en/controls';
import { useMessages } from '../../locales/useMessages';
import { isManifestSetting, SETTINGS, type SettingId, type SettingValue } from '../../scenario/edit/settings';
import { classes } from '../widgets/classes';
import { Segmented } from '../widgets/Segmented';
import { Slider } from '../widgets/Slider';
import { Switch } from '../widgets/Switch';
import { Tooltip } from '../widgets/Tooltip';
import styles from './Controls.module.css';
import {
  formatSetting,
  isPercent,
  nearestStop,
  parseSetting,
  settingHint,
  settingLabel,
  settingStops,
} from './display';
import type { Remark } from './remarks';
import { TypedValue } from './TypedValue';

interface SettingFieldProps {
  id: SettingId;
  value: SettingValue;
  choices?: readonly string[];
  disabled?: boolean;
  /** What a percentage is of, and which way it is rounded. */
  share?: { total: number; round: 'up' | 'down' };
  /** A line under the control. */
  remark?: Remark;
  /** A few words beside the label. */
  aside?: string;
  onChange: (value: SettingValue) => void;
  /** A drag or a key press is over. */
  onCommit?: () => void;
}

/** One setting as the control that suits its type. It knows nothing of the scenario. */
export function SettingField(props: SettingFieldProps): ReactNode {
  const { id, value, choices = [], disabled, remark, aside, onChange, onCommit } = props;
  const t = useMessages(controlsMessages);
  const aboutId = useId();
  const { type } = SETTINGS[id];
  const label = settingLabel(id);
  const enter = (next: SettingValue): undefined => {
    onChange(next);
    onCommit?.();
  };
  const name = (
    <span className={styles.name}>
      <SettingName id={id} label={label} hint={settingHint(id)} />
      {aside && <span className={styles.aside}>{aside}</span>}
    </span>
  );

  return (
    <div className={styles.setting} data-setting={id} data-disabled={disabled}>
      {type === 'boolean' ? (
        <Switch className={styles.head} checked={value === true} disabled={disabled} onChange={enter}>
          {name}
        </Switch>
      ) : (
        <div className={styles.head}>
          {name}
          {type === 'choice' && (
            <Segmented
              size="small"
              label={label}
              value={String(value)}
              options={choices.map((choice) => ({ value: choice, label: formatSetting(id, choice) }))}
              onChange={enter}
            />
          )}
          {type === 'text' && (
            <TypedValue className={styles.text} aria-label={label} value={String(value)} onEnter={enter} />
          )}
          {type === 'intOrPercent' && !disabled && <UnitSwitch {...props} onChange={enter} />}
          {(type === 'number' || type === 'intOrPercent') && (
            <TypedValue
              className={styles.number}
              aria-label={t('typedValue', { label })}
              value={formatSetting(id, value)}
              disabled={disabled}
              onFocus={(event) => event.target.select()}
              onEnter={(typed) => {
                const parsed = parseSetting(id, typed);
                return parsed === undefined
                  ? t(type === 'number' ? 'notANumber' : 'notACountOrPercent')
                  : enter(parsed);
              }}
            />
          )}
        </div>
      )}
      {(type === 'number' || type === 'intOrPercent') && <StopSlider {...props} aboutId={aboutId} />}
      <p id={aboutId} className={styles.remark} data-tone={remark?.tone}>
        {remark?.text}
        {remark?.text !== settingHint(id) && <span hidden>{settingHint(id)}</span>}
      </p>
    </div>
  );
}

/** A tooltip is costly to render, and a drag renders every setting at each step. */
const SettingName = memo(({ id, label, hint }: { id: SettingId; label: string; hint: string }) => (
  <Tooltip content={hint} side="right">
    <span className={classes(styles.label, isManifestSetting(id) && styles.fieldName)}>{label}</span>
  </Tooltip>
));

function StopSlider({
  id,
  value,
  share,
  disabled,
  onChange,
  onCommit,
  aboutId,
}: SettingFieldProps & { aboutId: string }): ReactNode {
  const stops = settingStops(id, value, share?.total);
  return (
    <Slider
      aria-label={settingLabel(id)}
      aria-valuetext={formatSetting(id, value)}
      aria-describedby={aboutId}
      min={0}
      max={stops.length - 1}
      value={nearestStop(stops, value)}
      disabled={disabled}
      onChange={(index) => onChange(stops[index] ?? null)}
      onCommit={onCommit}
    />
  );
}

/** Changes between a count and a percentage that come to the same number of Pods. */
function UnitSwitch({ id, value, share, onChange }: SettingFieldProps): ReactNode {
  const t = useMessages(controlsMessages);
  const { total, round } = share ?? { total: 0, round: 'up' };
  const converted = (): SettingValue => {
    if (isPercent(value)) return resolveIntOrPercent(value, total, round);
    const exact = Math.min(100, (100 * Number(value)) / Math.max(1, total)) || 0;
    return `${round === 'up' ? Math.floor(exact) : Math.ceil(exact)}%`;
  };
  return (
    <Segmented
      size="small"
      className={styles.unit}
      label={t('unitOf', { label: settingLabel(id) })}
      value={isPercent(value) ? 'percent' : 'count'}
      options={[
        { value: 'count', label: t('countUnit') },
        { value: 'percent', label: '%' },
      ]}
      onChange={() => onChange(converted())}
    />
  );
}
