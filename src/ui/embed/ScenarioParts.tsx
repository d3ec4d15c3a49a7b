import { type ReactNode, useEffect } from 'react';
import type { EmbedOptions, EmbedPart } from '../../share/embedOptions';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { Totals } from '../charts/Totals';
import { focusedWorkload } from '../focusedWorkload';
import { useStarted } from '../page/useStarted';
import { Stage } from '../stage/Stage';
import { Why } from '../why/Why';
import { lazyPart } from '../widgets/lazyPart';
import styles from './Embed.module.css';
import { EmbedTransport } from './EmbedTransport';

const Charts = lazyPart(async () => (await import('../charts/Charts')).Charts);
const Buttons = lazyPart(async () => (await import('./EmbedControls')).Buttons);
const Sliders = lazyPart(async () => (await import('./EmbedControls')).Sliders);
const Notices = lazyPart(async () => (await import('../page/Notices')).Notices);
const Inspector = lazyPart(async () => (await import('../inspector/Inspector')).Inspector);
const EditorPane = lazyPart(async () => (await import('../editor/EditorPane')).EditorPane);
const Terminal = lazyPart(async () => (await import('./EmbedTerminal')).EmbedTerminal);

/** The chosen parts of the player in context. Only the lanes, Why and playback come before the first frame. */
export function ScenarioParts({
  options,
}: {
  options: Pick<EmbedOptions, 'parts' | 'sliders' | 'buttons'>;
}): ReactNode {
  const { parts, sliders, buttons } = options;
  const has = (part: EmbedPart): boolean => parts.includes(part);
  const player = usePlayer();
  const started = useStarted();
  const hasTrouble = usePlayerState(({ problems, failure }) => problems.length > 0 || failure !== undefined);
  const inspecting = usePlayerState((state) => state.selectedPod !== undefined);
  const workload = usePlayerState(({ overview }) => focusedWorkload(overview));
  const edits = started && (sliders.length > 0 || buttons.length > 0 || has('editor') || has('terminal'));
  // Fetched now, so that the first move of a slider does not wait for it.
  useEffect(() => void (edits && player.ask((engine) => engine.preload())), [player, edits]);
  return (
    <>
      {(has('lanes') || has('why')) && (
        <div className={styles.stage}>
          <Stage picture={has('lanes') ? undefined : null}>{has('why') && <Why />}</Stage>
        </div>
      )}
      {has('totals') && workload && (
        <div className={styles.totals}>
          <Totals workload={workload} />
        </div>
      )}
      {has('charts') && <div className={styles.charts}>{started && <Charts totals={false} />}</div>}
      {has('playback') && <EmbedTransport />}
      {started && buttons.length > 0 && <Buttons ids={buttons} />}
      {started && sliders.length > 0 && <Sliders ids={sliders} />}
      {has('editor') && <div className={styles.editor}>{started && <EditorPane />}</div>}
      {has('terminal') && <div className={styles.terminal}>{started && <Terminal hasEditor={has('editor')} />}</div>}
      {hasTrouble && (
        <div className={styles.notices}>
          <Notices />
        </div>
      )}
      {inspecting && <Inspector />}
    </>
  );
}
