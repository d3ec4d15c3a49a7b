import type { LucideIcon } from 'lucide-react';
import { type MessageKey, translator } from '../../locales/catalogue';
import { actionMessages } from '../../locales/en/actions';
import type { Player } from '../../state/player';
import type { PlayerState } from '../../state/playerState';

/** Something that the user can do to the page, declared once for its button, its menu item, its key and the help. */
export interface Action {
  label: MessageKey<typeof actionMessages>;
  icon?: LucideIcon;
  /** Values of `KeyboardEvent.key`, after `Mod+` (Ctrl or ⌘) and `Shift+`. The first is the one that is shown. */
  keys?: readonly string[];
  enabled?: (state: PlayerState) => boolean;
  run: (player: Player) => unknown;
}

const t = translator(actionMessages);

/** A key press, written as in `Action.keys`. Shift is left out where it only picks the character. */
export function keyOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const mod = ctrlKey || metaKey;
  const shift = shiftKey && (mod || key.length > 1);
  return `${mod ? 'Mod+' : ''}${shift ? 'Shift+' : ''}${key.length === 1 ? key.toUpperCase() : key}`;
}

export function keyLabel(key: string): string {
  const mod = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl';
  return key === ' ' ? t('space') : key.replace('Mod', mod).replace('ArrowLeft', '←').replace('ArrowRight', '→');
}
