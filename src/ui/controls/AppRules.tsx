import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type AppRule, behaviourOf, DEFAULT_APP_RULES } from '../../engine/world';
import { controlsMessages } from '../../locales/en/controls';
import { useMessages } from '../../locales/useMessages';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { toastRefusal } from '../editor/toastRefusal';
import { Button } from '../widgets/Button';
import { APP_IDS, appValue, controlsFor } from './appControls';
import styles from './Controls.module.css';
import { formatSetting, settingLabel } from './display';
import type { PanelProps } from './panels';
import { Settings } from './Settings';
import { TypedValue } from './TypedValue';

const listOf = (typed: string): string[] => typed.split(/[\s,]+/).filter(Boolean);

/** Every rule about images, the default ones too. */
export function AppRules({ controls }: PanelProps): ReactNode {
  const t = useMessages(controlsMessages);
  const player = usePlayer();
  const rules = usePlayerState(({ scenario }) => scenario.apps);
  const [open, setOpen] = useState<number>();
  const save = (apps: readonly AppRule[]): undefined => {
    void player.edit({ type: 'setApps', apps: [...apps] }).then((result) => toastRefusal(player, result));
  };
  const saveAndOpen = (apps: readonly AppRule[], index?: number): void => {
    save(apps);
    setOpen(index);
  };

  const summary = (rule: AppRule): string => {
    const settings = APP_IDS.flatMap((id) => {
      const value = appValue(rule, id);
      if (value === undefined) return [];
      return value === true ? settingLabel(id) : `${settingLabel(id)}: ${formatSetting(id, value)}`;
    });
    const lists = (['failingPaths', 'ports'] as const).flatMap((name) =>
      rule[name]?.length ? `${t(name)}: ${rule[name].join(', ')}` : [],
    );
    return [...settings, ...lists].join(' · ') || t('ruleEmpty');
  };

  return (
    <>
      <p className={styles.note}>{t.rich('rulesHint')}</p>
      <ul className={styles.rules}>
        {rules.map((rule, index) => {
          const { image } = rule;
          const change = (fields: Partial<AppRule>): undefined => save(rules.with(index, { ...rule, ...fields }));
          return (
            <li key={index}>
              <div className={styles.head}>
                <TypedValue
                  className={styles.pattern}
                  aria-label={t('rulePattern', { number: index + 1 })}
                  value={image}
                  onEnter={(typed) => change({ image: typed.trim() })}
                />
                <Button
                  variant="quiet"
                  size="small"
                  icon={Pencil}
                  aria-label={t('editRule', { image })}
                  aria-pressed={open === index}
                  onClick={() => setOpen(open === index ? undefined : index)}
                />
                <Button
                  variant="quiet"
                  size="small"
                  icon={Trash2}
                  aria-label={t('removeRule', { image })}
                  onClick={() => saveAndOpen(rules.toSpliced(index, 1))}
                />
              </div>
              <p className={styles.remark}>{summary(rule)}</p>
              {open === index && (
                <div className={styles.rule}>
                  <Settings
                    ids={APP_IDS}
                    controls={controlsFor(behaviourOf(rules.slice(0, index + 1), image), controls)}
                    image={image}
                  />
                  <RuleLists rule={rule} onChange={change} />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <div className={styles.buttons}>
        <Button
          size="small"
          icon={Plus}
          onClick={() => saveAndOpen([...rules, { image: `my-app:v${rules.length}` }], rules.length)}
        >
          {t('addRule')}
        </Button>
        <Button size="small" variant="quiet" onClick={() => saveAndOpen(DEFAULT_APP_RULES)}>
          {t('restoreRules')}
        </Button>
      </div>
    </>
  );
}

function RuleLists({
  rule,
  onChange,
}: {
  rule: AppRule;
  onChange: (fields: Partial<AppRule>) => undefined;
}): ReactNode {
  const t = useMessages(controlsMessages);
  const enterPorts = (typed: string): string | undefined => {
    const ports = listOf(typed).map(Number);
    return ports.every(Number.isInteger) ? onChange({ ports }) : t('notPorts');
  };
  return (
    <>
      <label className={styles.head}>
        <span className={styles.name}>{t('failingPaths')}</span>
        <TypedValue
          className={styles.text}
          placeholder={t('noPath')}
          value={rule.failingPaths?.join(', ') ?? ''}
          onEnter={(typed) => onChange({ failingPaths: listOf(typed) })}
        />
      </label>
      <label className={styles.head}>
        <span className={styles.name}>{t('ports')}</span>
        <TypedValue
          className={styles.text}
          placeholder={t('anyPort')}
          value={rule.ports?.join(', ') ?? ''}
          onEnter={enterPorts}
        />
      </label>
    </>
  );
}
