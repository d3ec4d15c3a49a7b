import type { ReactNode } from 'react';
import { shareMessages } from '../../locales/en/share';
import { toolbarMessages } from '../../locales/en/toolbar';
import { LANGUAGES } from '../../locales/languages';
import { useMessages } from '../../locales/useMessages';
import { isSettingId } from '../../scenario/edit/settings';
import {
  EMBED_BUTTON_IDS,
  EMBED_BUTTONS,
  EMBED_PARTS,
  EMBED_THEMES,
  type EmbedOptions,
} from '../../share/embedOptions';
import { usePlayerState } from '../../state/playerContext';
import { settingLabel } from '../controls/display';
import { buttonLabel } from '../embed/buttonLabel';
import { Select } from '../widgets/fields';
import { Segmented } from '../widgets/Segmented';
import { Switch } from '../widgets/Switch';
import { Chips } from '../widgets/Chips';
import styles from './ShareDialog.module.css';

interface ChoicesProps {
  options: EmbedOptions;
  onChange: (options: EmbedOptions) => void;
  /** The other kinds choose their own parts. */
  isScenario: boolean;
  /** Further switches. */
  children: ReactNode;
}

export function EmbedChoices({ options, onChange, isScenario, children }: ChoicesProps): ReactNode {
  const t = useMessages(shareMessages);
  const set = (changes: Partial<EmbedOptions>): void => onChange({ ...options, ...changes });
  return (
    <>
      {isScenario && <PartChoices options={options} set={set} />}
      <div className={styles.switches}>
        <div className={styles.row}>
          {t('theme')}
          <Segmented
            size="small"
            label={t('theme')}
            value={options.theme}
            options={EMBED_THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
            onChange={(theme) => set({ theme })}
          />
        </div>
        <label className={styles.row}>
          {t('language')}
          <Select value={options.lang} onChange={({ target }) => set({ lang: target.value })}>
            {Object.entries({ ...LANGUAGES, auto: t('theme.auto') }).map(([tag, name]) => (
              <option key={tag} value={tag}>
                {name}
              </option>
            ))}
          </Select>
        </label>
        {(['autoplay', 'loop', 'hideFuture'] as const).map((flag) => (
          <Switch key={flag} checked={options[flag]} onChange={(on) => set({ [flag]: on })}>
            {t(flag)}
          </Switch>
        ))}
        {children}
      </div>
    </>
  );
}

function PartChoices({
  options,
  set,
}: {
  options: EmbedOptions;
  set: (changes: Partial<EmbedOptions>) => void;
}): ReactNode {
  const t = useMessages(shareMessages);
  const toolbar = useMessages(toolbarMessages);
  const controls = usePlayerState((state) => state.controls);
  const isCronJob = usePlayerState((state) => state.frame?.workload?.kind === 'CronJob');
  const heading = (list: 'sliders' | 'buttons'): ReactNode => (
    <summary>
      {t(list)} <span className={styles.help}>{t('chosen', { count: options[list].length })}</span>
    </summary>
  );
  return (
    <>
      <Chips
        label={t('parts')}
        ids={EMBED_PARTS}
        chosen={options.parts}
        nameOf={(id) => t(`part.${id}`)}
        onChange={(parts) => parts.length > 0 && set({ parts })}
      />
      <details>
        {heading('sliders')}
        <Chips
          label={t('sliders')}
          ids={Object.keys(controls).filter(isSettingId)}
          chosen={options.sliders}
          nameOf={settingLabel}
          onChange={(sliders) => set({ sliders })}
        />
      </details>
      <details>
        {heading('buttons')}
        <Chips
          label={t('buttons')}
          ids={EMBED_BUTTON_IDS.filter((id) => isCronJob || id !== 'runCronJob')}
          chosen={options.buttons}
          nameOf={(id) => buttonLabel(EMBED_BUTTONS[id], toolbar)}
          onChange={(buttons) => set({ buttons })}
        />
      </details>
    </>
  );
}
