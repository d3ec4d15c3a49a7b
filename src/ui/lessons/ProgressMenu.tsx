import { ChevronDown, Download, RotateCcw, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import { clearAttempts } from '../../state/attempts';
import { addProgress, clearProgress, parseProgress, useProgress } from '../../state/progress';
import { download } from '../export/download';
import { Button } from '../widgets/Button';
import { Menu, MenuItem, MenuSeparator } from '../widgets/Menu';
import { toast } from '../widgets/toast';
import { pickFile } from './pickFile';

export function ProgressMenu(): ReactNode {
  const t = useMessages(lessonMessages);
  const progress = useProgress((state) => state.progress);
  const take = (text: string, name: string): void => {
    const imported = parseProgress(text);
    if (imported) addProgress(imported);
    toast(imported ? { text: t('progressImported', { name }) } : { text: t('notProgress', { name }), tone: 'bad' });
  };
  const clear = (): void => {
    clearProgress();
    const putAttemptsBack = clearAttempts();
    const run = (): void => {
      addProgress(progress);
      putAttemptsBack();
    };
    toast({ text: t('progressCleared'), action: { label: t('putBack'), run } });
  };
  return (
    <Menu
      align="end"
      trigger={
        <Button variant="quiet" iconAfter={ChevronDown}>
          {t('progress')}
        </Button>
      }
    >
      <MenuItem
        icon={Download}
        onSelect={() => download('rollout-progress.json', JSON.stringify(progress, undefined, 2))}
      >
        {t('exportProgress')}
      </MenuItem>
      <MenuItem icon={Upload} onSelect={() => pickFile('.json', take)}>
        {t('importProgress')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={RotateCcw} onSelect={clear}>
        {t('clearProgress')}
      </MenuItem>
    </Menu>
  );
}
