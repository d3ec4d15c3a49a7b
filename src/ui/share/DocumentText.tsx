import { type ReactNode, useEffect, useState } from 'react';
import { usePlayer } from '../../state/playerContext';
import { documentText } from './documentFiles';
import styles from './ShareDialog.module.css';
import type { Shareable } from './shareStore';

/** A document as YAML, to be read before it is handed to anyone. */
export function DocumentText({ label, shareable }: { label: string; shareable: Shareable }): ReactNode {
  const player = usePlayer();
  const [text, setText] = useState('');
  useEffect(
    () => void documentText(shareable, player).then(setText, (error) => setText(String(error))),
    [shareable, player],
  );
  return (
    <label className={styles.document}>
      {label}
      <textarea readOnly wrap="off" rows={12} value={text} />
    </label>
  );
}
