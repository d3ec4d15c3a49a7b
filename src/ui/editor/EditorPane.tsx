import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { editorMessages } from '../../locales/en/editor';
import { useMessages } from '../../locales/useMessages';
import type { ControlValues } from '../../scenario/edit/settings';
import { useDrafts, useReview } from '../../state/draftContext';
import { INITIAL_TAB } from '../../state/draftTabs';
import { usePlayerState } from '../../state/playerContext';
import { TabPanel, Tabs } from '../widgets/Tabs';
import { ActionBar } from './ActionBar';
import { CodeEditor } from './CodeEditor';
import { type CodeHandle, marksOf } from './code';
import { perform } from './draftActions';
import styles from './EditorPane.module.css';
import { FileTabs } from './FileTabs';
import { Findings } from './Findings';
import { divertOversized, followPaste } from './paste';
import { useCalmReview } from './useCalmReview';

/** The strategy or, where that is not written, the first field that has a slider. */
function startLineOf(controls: ControlValues = {}): number | undefined {
  return controls.maxSurge?.line ?? Object.values(controls).find(({ line }) => line)?.line;
}

/** The manifests of the story and the files of the workspace, with what can be done with an edit. */
export function EditorPane(): ReactNode {
  const t = useMessages(editorMessages);
  const drafts = useDrafts();
  const { moved, wantsFocus } = useStore(drafts.store);
  const story = usePlayerState((state) => state.origin);
  const settled = usePlayerState((state) => state.controls);
  const workload = usePlayerState((state) => state.overview?.focus?.id);
  // The tabs are read through `drafts`, and change with the scenario.
  usePlayerState((state) => state.scenario);
  const latestReview = useReview();
  const review = useCalmReview(latestReview);
  const [handle, setHandle] = useState<CodeHandle>();
  const [merged, setMerged] = useState<{ line: number }>();
  const pasted = useRef<string>(undefined);
  const { tab, text, edited, player } = drafts;

  useEffect(() => drafts.reviews.watch(), [drafts]);
  useEffect(() => {
    if (!wantsFocus || !handle) return;
    handle.focus();
    drafts.store.setState({ wantsFocus: false });
  }, [drafts, wantsFocus, handle]);
  useEffect(() => merged && handle?.focus(merged.line), [merged, handle]);

  const findings = useMemo(() => {
    if (review?.text !== text) return undefined;
    const liveValues = review.changes.flatMap(({ line, path, from }) =>
      line && path ? { line, text: t('liveValue', { value: from ?? t('notSet') }) } : [],
    );
    return { marks: marksOf(review), liveValues };
  }, [review, text, t]);

  const controls = tab.key === INITIAL_TAB && !edited ? settled : latestReview?.controls;
  const movedLine = moved && tab.version && controls?.[moved.setting]?.line;
  const highlight = useMemo(() => (moved && movedLine ? { line: movedLine } : undefined), [moved, movedLine]);

  const change = (typed: string): void => {
    const before = drafts.text;
    drafts.type(typed);
    if (pasted.current) void followPaste(drafts, pasted.current, before).then((line) => line && setMerged({ line }));
    pasted.current = undefined;
  };

  return (
    <Tabs className={styles.pane} value={tab.key} onValueChange={(key) => drafts.show(key)}>
      <FileTabs />
      <TabPanel
        value={tab.key}
        tabIndex={-1}
        className={styles.code}
        onPasteCapture={(event) => {
          if (!divertOversized(player, event)) pasted.current = event.clipboardData.getData('text/plain');
        }}
        onKeyDownCapture={() => (pasted.current = undefined)}
        onBlur={() => void drafts.saveFiles()}
      >
        <CodeEditor
          story={story}
          tabKey={`${tab.key} ${tab.name}`}
          label={t('editorLabel', { name: tab.name })}
          text={text}
          findings={findings}
          highlight={highlight}
          startLine={startLineOf(controls)}
          workload={workload}
          onChange={change}
          onSubmit={() => void perform(drafts)}
          onUndoMore={() => void player.undo()}
          onReady={setHandle}
        />
        {text === '' && <p className={styles.placeholder}>{t('placeholder')}</p>}
      </TabPanel>
      {review && <Findings review={review} onGoTo={(line) => handle?.focus(line)} />}
      <ActionBar review={latestReview} />
    </Tabs>
  );
}
