import { FileCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import { revealEditor } from '../page/layout';
import { Button } from '../widgets/Button';

export function EditorToggle({ on, onChange }: { on: boolean; onChange: (on: boolean) => void }): ReactNode {
  const t = useMessages(lessonMessages);
  const toggle = (): void => {
    flushSync(() => onChange(!on));
    revealEditor();
  };
  return (
    <Button size="small" icon={FileCode} aria-pressed={on} onClick={toggle}>
      {t('editor')}
    </Button>
  );
}
