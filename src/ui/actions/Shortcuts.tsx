import { type ReactNode, useEffect } from 'react';
import { actionMessages } from '../../locales/en/actions';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { useLayout } from '../page/layout';
import { Dialog } from '../widgets/Dialog';
import { Switch } from '../widgets/Switch';
import { type Action, keyLabel, keyOf } from './action';
import styles from './Shortcuts.module.css';
import { PAGE_ACTIONS, useShortcutsHelp } from './pageActions';
import { PLAYER_ACTIONS } from './playerActions';

const ACTIONS: Action[] = [...Object.values(PLAYER_ACTIONS), ...Object.values(PAGE_ACTIONS)];

const TAKES_EVERY_KEY =
  'textarea, select, input:not([type=range], [type=radio], [type=checkbox]), [role=textbox], .monaco-editor, [role=menu], [role=dialog]';

/** Whether the focused element has a use of its own for the key. */
function isTaken(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(TAKES_EVERY_KEY)) return true;
  if (key === ' ') return target.matches('button, summary, [type=radio], [type=checkbox]');
  return key.includes('Arrow') && target.matches('input');
}

/** Listens for the keys of every action, and lists them on request. */
export function Shortcuts(): ReactNode {
  return (
    <>
      <ShortcutKeys />
      <ShortcutsHelp />
    </>
  );
}

export function ShortcutKeys(): ReactNode {
  const player = usePlayer();
  const singleKeys = useLayout((layout) => layout.singleKeys);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      if (event.defaultPrevented || event.altKey || isTaken(key, event.target) || (key.length === 1 && !singleKeys))
        return;
      const action = ACTIONS.find(({ keys }) => keys?.includes(key));
      if (!action) return;
      event.preventDefault();
      if (action.enabled?.(player.state) ?? true) action.run(player);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [player, singleKeys]);
  return null;
}

export function ShortcutsHelp(): ReactNode {
  const t = useMessages(actionMessages);
  const helpOpen = useShortcutsHelp((state) => state.open);
  const singleKeys = useLayout((layout) => layout.singleKeys);
  if (!helpOpen) return null;
  return (
    <Dialog
      title={t('showShortcuts')}
      description={t('shortcutsHelp')}
      onClose={() => useShortcutsHelp.setState({ open: false })}
    >
      <dl className={styles.shortcuts}>
        {ACTIONS.map(
          ({ label, keys }) =>
            keys && (
              <div key={label}>
                <dt>{t(label)}</dt>
                {keys.map((key) => (
                  <dd key={key}>
                    <kbd>{keyLabel(key)}</kbd>
                  </dd>
                ))}
              </div>
            ),
        )}
      </dl>
      <Switch checked={singleKeys} onChange={(on) => useLayout.setState({ singleKeys: on })}>
        {t('useSingleKeys')}
      </Switch>
    </Dialog>
  );
}
