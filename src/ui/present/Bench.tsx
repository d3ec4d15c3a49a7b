import { type ReactNode, useEffect } from 'react';
import { presentMessages } from '../../locales/en/present';
import { useMessages } from '../../locales/useMessages';
import { useDrafts } from '../../state/draftContext';
import { EDITOR_ID } from '../page/layout';
import { RunPane, type RunPaneProps } from '../page/RunPane';
import { lazyPart } from '../widgets/lazyPart';
import styles from './Bench.module.css';
import { usePresenter } from './presenter';

const EditorPane = lazyPart(async () => (await import('../editor/EditorPane')).EditorPane);

interface BenchProps extends RunPaneProps {
  side?: ReactNode;
  sideLabel: string;
  editor: boolean;
  /** A command such as `kubectl edit` needs the editor. */
  onEditorWanted?: () => void;
  /** Takes the place of the run. */
  children?: ReactNode;
}

/** A run between a column of words or controls and the editor, either of which may be left out. */
export function Bench({ side, sideLabel, editor, onEditorWanted, children, ...pane }: BenchProps): ReactNode {
  const t = useMessages(presentMessages);
  const drafts = useDrafts();
  const size = usePresenter(({ on, zoom }) => (on ? zoom : 'normal'));
  useEffect(
    () => drafts.store.subscribe(({ wantsFocus }) => wantsFocus && onEditorWanted?.()),
    [drafts, onEditorWanted],
  );
  return (
    <div className={styles.bench} data-crowded={Boolean(side) && editor} data-bare={!pane.toolbar && !children}>
      {side && (
        <aside aria-label={sideLabel} className={styles.side}>
          {side}
        </aside>
      )}
      {children ?? <RunPane {...pane} />}
      {editor && (
        <section id={EDITOR_ID} aria-label={t('part.editor')} className={styles.editor}>
          <EditorPane key={size} />
        </section>
      )}
    </div>
  );
}
