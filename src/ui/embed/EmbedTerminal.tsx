import type { ReactNode } from 'react';
import { useDraftState } from '../../state/draftContext';
import { Terminal } from '../terminal/Terminal';
import { lazyPart } from '../widgets/lazyPart';
import styles from './Embed.module.css';

const EditorPane = lazyPart(async () => (await import('../editor/EditorPane')).EditorPane);

/** `kubectl edit` and `vi` wait for the editor, so an embed that has none shows it for as long as they do. */
export function EmbedTerminal({ hasEditor }: { hasEditor: boolean }): ReactNode {
  const isWaiting = useDraftState((state) => state.request !== undefined);
  return (
    <>
      <Terminal />
      {isWaiting && !hasEditor && (
        <div className={styles.overTerminal}>
          <EditorPane />
        </div>
      )}
    </>
  );
}
