import { FilePlus, Play } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { editorMessages } from '../../locales/en/editor';
import { useMessages } from '../../locales/useMessages';
import { usePlayer } from '../../state/playerContext';
import styles from './FileDrop.module.css';
import { receiveFiles } from './openFile';
import { pasteOnPage } from './paste';

type Purpose = 'open' | 'save';

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Takes files that are dropped, and manifests that are pasted, anywhere on the page. */
export function FileDrop(): ReactNode {
  const t = useMessages(editorMessages);
  const player = usePlayer();
  const [purpose, setPurpose] = useState<Purpose>();

  useEffect(() => {
    const mounted = new AbortController();
    const options = { capture: true, signal: mounted.signal };
    const purposeOf = (event: Event): Purpose => (isIn(event, '[data-zone=save]') ? 'save' : 'open');
    const onFiles = (type: 'dragover' | 'drop', handle: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        handle(event);
      };
      window.addEventListener(type, listener, options);
    };
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text/plain');
      if (text && !isIn(event, 'input, textarea, [role=textbox], [role=dialog]')) void pasteOnPage(player, text);
    };
    onFiles('dragover', (event) => setPurpose(purposeOf(event)));
    onFiles('drop', (event) => {
      setPurpose(undefined);
      void receiveFiles(player, [...(event.dataTransfer?.files ?? [])], purposeOf(event));
    });
    window.addEventListener('dragleave', (event) => event.relatedTarget || setPurpose(undefined), options);
    window.addEventListener('paste', onPaste, options);
    return () => mounted.abort();
  }, [player]);

  if (!purpose) return null;
  return (
    <div className={styles.overlay}>
      <div data-zone="open" data-over={purpose === 'open'}>
        <Play aria-hidden />
        <strong>{t('dropToOpen')}</strong>
        {t('dropToOpenDetail')}
      </div>
      <div data-zone="save" data-over={purpose === 'save'}>
        <FilePlus aria-hidden />
        <strong>{t('onlySave')}</strong>
        {t('onlySaveDetail')}
      </div>
    </div>
  );
}
