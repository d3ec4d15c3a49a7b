import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { languageMenuMessages } from '../../locales/en/languageMenu';
import { languageStore, setLanguage } from '../../locales/language';
import { LANGUAGE_TAGS, LANGUAGES, preferredLanguage } from '../../locales/languages';
import { useMessages } from '../../locales/useMessages';
import { writeStored } from '../../state/storage';
import { Button } from '../widgets/Button';
import { Menu, MenuHeading, MenuItem, MenuSeparator } from '../widgets/Menu';
import { toast } from '../widgets/toast';

export function LanguageMenu(): ReactNode {
  const t = useMessages(languageMenuMessages);
  const current = useStore(languageStore, ({ language }) => preferredLanguage([language]));
  const choose = (language: string): void => {
    writeStored('language', language);
    setLanguage(language).catch(() => toast({ text: t('failed'), tone: 'bad' }));
  };
  const trigger = <Button variant="quiet" icon={Languages} aria-label={t('language', { name: LANGUAGES[current] })} />;
  return (
    <Menu align="end" trigger={trigger}>
      {LANGUAGE_TAGS.map((tag) => (
        <MenuItem key={tag} checked={tag === current} onSelect={() => choose(tag)}>
          <span lang={tag}>{LANGUAGES[tag]}</span>
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuHeading>{t('modelMade')}</MenuHeading>
    </Menu>
  );
}
