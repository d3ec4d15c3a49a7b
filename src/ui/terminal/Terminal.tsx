import '@xterm/xterm/css/xterm.css';
import type { ITerminalOptions } from '@xterm/xterm';
import { ArrowDown, ArrowRightToLine, ArrowUp, Square } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { terminalMessages } from '../../locales/en/terminal';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { readToken, useTheme } from '../theme';
import { Button } from '../widgets/Button';
import { KEYS } from './prompt';
import styles from './Terminal.module.css';
import { terminalOf } from './terminalView';

/** What a touch keyboard lacks. */
const TOUCH_KEYS = [
  { label: 'completeKey', icon: ArrowRightToLine, input: KEYS.complete },
  { label: 'previousKey', icon: ArrowUp, input: KEYS.previous },
  { label: 'nextKey', icon: ArrowDown, input: KEYS.next },
] as const;

function colours(): ITerminalOptions['theme'] {
  return {
    background: readToken('--surface'),
    foreground: readToken('--text'),
    cursor: readToken('--focus'),
    selectionBackground: `${readToken('--focus')}44`,
    scrollbarSliderBackground: readToken('--border-strong'),
    blue: readToken('--info'),
    brightBlue: readToken('--info'),
    green: readToken('--good'),
    yellow: readToken('--warn'),
    brightBlack: readToken('--text-muted'),
  };
}

export function Terminal(): ReactNode {
  const t = useMessages(terminalMessages);
  const view = terminalOf(usePlayer());
  const theme = useTheme((state) => state.theme);
  const running = useStore(view.session.store, (state) => state.running);
  const [readsAloud, setReadsAloud] = useState(view.xterm.options.screenReaderMode === true);
  const holder = useRef<HTMLDivElement>(null);

  useEffect(() => view.configure({ theme: colours() }), [view, theme]);
  useEffect(() => view.configure({ screenReaderMode: readsAloud }), [view, readsAloud]);
  useEffect(() => (holder.current ? view.attach(holder.current) : undefined), [view]);

  const press = (input: string): void => {
    view.prompt.feed(input);
    view.xterm.focus();
  };

  return (
    <div className={styles.terminal} role="group" aria-label={t('label')}>
      <Button
        size="small"
        className={styles.reader}
        aria-pressed={readsAloud}
        onClick={() => setReadsAloud(!readsAloud)}
      >
        {t('screenReaderMode')}
      </Button>
      <div ref={holder} className={styles.screen} />
      <div className={styles.keys}>
        {TOUCH_KEYS.map(({ label, icon, input }) => (
          <Button
            key={label}
            size="small"
            className={styles.touchKey}
            icon={icon}
            aria-label={t(label)}
            onClick={() => press(input)}
          />
        ))}
        {running && (
          <Button size="small" className={styles.stop} icon={Square} onClick={() => press(KEYS.interrupt)}>
            {t('interruptKey')} <kbd>Ctrl+C</kbd>
          </Button>
        )}
      </div>
    </div>
  );
}
