import type { ReactNode } from 'react';
import { controlsMessages } from '../../locales/en/controls';
import { formatDuration } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import type { ControlValue, ControlValues, SettingId } from '../../scenario/edit/settings';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { focusedWorkload } from '../focusedWorkload';
import styles from './Controls.module.css';
import { remarkOn, roundingOf } from './remarks';
import { SettingField } from './SettingField';
import { useSetting } from './useControls';

interface SettingsProps {
  ids: readonly SettingId[];
  controls: ControlValues;
  title?: string;
  /** The image that app settings are for, if not the usual ones. */
  image?: string;
}

/** Those of the settings that apply, each acting on the scenario. */
export function Settings({ ids, title, ...shared }: SettingsProps): ReactNode {
  const settings = ids.flatMap((id) => {
    const control = shared.controls[id];
    return control ? [<Setting key={id} id={id} control={control} {...shared} />] : [];
  });
  if (settings.length === 0) return null;
  return (
    <div role={title && 'group'} aria-label={title} className={styles.settings}>
      {title && (
        <p aria-hidden className={styles.title}>
          {title}
        </p>
      )}
      {settings}
    </div>
  );
}

function Setting({
  id,
  control,
  controls,
  image,
}: Omit<SettingsProps, 'ids'> & { id: SettingId; control: ControlValue }): ReactNode {
  const t = useMessages(controlsMessages);
  const player = usePlayer();
  const [value, change] = useSetting(id, control.value, image);
  const kind = usePlayerState(({ overview }) => focusedWorkload(overview)?.kind);
  const desired = usePlayerState(({ overview }) => focusedWorkload(overview)?.totals.desired ?? 0);
  const againAtMs = usePlayerState((state) => (state.hideFuture ? undefined : control.changedAgainAtMs));
  const total = typeof controls.replicas?.value === 'number' ? controls.replicas.value : desired;
  return (
    <SettingField
      id={id}
      value={value}
      choices={control.choices}
      disabled={control.inactive}
      share={{ total, round: roundingOf(id, kind) }}
      remark={remarkOn(id, { ...controls, [id]: { ...control, value } }, { kind, total })}
      aside={againAtMs === undefined ? undefined : t('changedAgain', { time: formatDuration(againAtMs) })}
      onChange={change}
      onCommit={() => player.endGesture()}
    />
  );
}
