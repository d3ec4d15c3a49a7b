import { Monitor, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { headerMessages } from '../../locales/en/header';
import { useMessages } from '../../locales/useMessages';
import { ActionButton } from '../actions/ActionButton';
import { PAGE_ACTIONS } from '../actions/pageActions';
import { PresentButton } from '../present/PresentButton';
import { ShareButton } from '../share/ShareButton';
import { chooseTheme, useTheme } from '../theme';
import { Button } from '../widgets/Button';
import { Menu, MenuItem } from '../widgets/Menu';
import styles from './Header.module.css';
import { LanguageMenu } from './LanguageMenu';

const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

/** The right end of the header. */
export function HeaderTools(): ReactNode {
  const t = useMessages(headerMessages);
  const { choice, theme } = useTheme();
  return (
    <>
      <PresentButton />
      <span className={styles.desktopTools}>
        <ActionButton action={PAGE_ACTIONS.showShortcuts} />
        <ActionButton action={PAGE_ACTIONS.downloadPlayground} />
      </span>
      <LanguageMenu />
      <Menu align="end" trigger={<Button variant="quiet" icon={THEME_ICONS[theme]} aria-label={t('theme')} />}>
        {(['system', 'light', 'dark'] as const).map((id) => (
          <MenuItem key={id} icon={THEME_ICONS[id]} checked={id === choice} onSelect={() => chooseTheme(id)}>
            {t(`theme.${id}`)}
          </MenuItem>
        ))}
      </Menu>
      <ShareButton />
    </>
  );
}
