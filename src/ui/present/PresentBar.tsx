import { AArrowDown, AArrowUp, ChevronDown, Maximize, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { pageMessages } from '../../locales/en/page';
import { presentMessages } from '../../locales/en/present';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import { openDrawer } from '../page/layout';
import { Button } from '../widgets/Button';
import { Menu, MenuItem } from '../widgets/Menu';
import styles from './Present.module.css';
import { type PresentedPart, showPart, stopPresenting, usePresenter } from './presenter';

const MOST_ZOOM = 4;
const CLICKER_KEYS: Partial<Record<string, 1 | -1>> = { PageDown: 1, PageUp: -1 };
const USES_ESCAPE = 'textarea, input, [role=textbox], [role=menu], [role=dialog], aside';

interface PresentBarProps {
  title?: string;
  /** Those that can be switched on and off. */
  parts?: readonly PresentedPart[];
  /** There is a run, and it may be stepped through. */
  steps?: boolean;
}

/** Takes the header's place in presenter mode. */
export function PresentBar({ title, parts = [], steps }: PresentBarProps): ReactNode {
  const t = useMessages(presentMessages);
  const page = useMessages(pageMessages);
  const { on, parts: shown, zoom } = usePresenter();
  useKeys(on, steps === true);
  if (!on) return null;

  const toggle = (part: PresentedPart): void => {
    showPart(part, !shown[part]);
    if (part === 'terminal' && !shown.terminal) openDrawer('terminal');
  };
  const zoomBy = (step: number): void =>
    usePresenter.setState({ zoom: Math.max(-MOST_ZOOM, Math.min(MOST_ZOOM, zoom + step)) });
  const toggleFullScreen = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <header aria-label={t('bar')} className={styles.bar}>
      <h1>{title || page('product')}</h1>
      {steps && <p className={styles.keys}>{t('keys')}</p>}
      {parts.length > 0 && (
        <Menu
          align="end"
          trigger={
            <Button variant="quiet" iconAfter={ChevronDown}>
              {t('show')}
            </Button>
          }
        >
          {parts.map((part) => (
            <MenuItem key={part} checked={shown[part]} onSelect={() => toggle(part)}>
              {t(`part.${part}`)}
            </MenuItem>
          ))}
        </Menu>
      )}
      <Button
        variant="quiet"
        icon={AArrowDown}
        aria-label={t('smaller')}
        title={t('smaller')}
        onClick={() => zoomBy(-1)}
      />
      <Button variant="quiet" icon={AArrowUp} aria-label={t('larger')} title={t('larger')} onClick={() => zoomBy(1)} />
      {document.fullscreenEnabled && (
        <Button
          variant="quiet"
          icon={Maximize}
          aria-label={t('fullScreen')}
          title={t('fullScreen')}
          onClick={() => void toggleFullScreen().catch(() => undefined)}
        />
      )}
      <Button variant="quiet" icon={X} aria-label={t('exit')} title={t('exit')} onClick={stopPresenting} />
    </header>
  );
}

/** A clicker has to work wherever the keyboard is, so its keys are taken before the terminal or the editor sees them. */
function useKeys(on: boolean, steps: boolean): void {
  const { playback } = usePlayer();
  useEffect(() => {
    if (!on) return undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      const direction = CLICKER_KEYS[event.key];
      if (direction && steps) {
        event.preventDefault();
        event.stopPropagation();
        playback.stepDecision(direction);
      } else if (event.key === 'Escape' && !(event.target instanceof Element && event.target.closest(USES_ESCAPE))) {
        stopPresenting();
      }
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [on, steps, playback]);
}
