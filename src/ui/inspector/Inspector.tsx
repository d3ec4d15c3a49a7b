import { ChevronLeft, ChevronRight, Trash2, X } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { inspectorMessages } from '../../locales/en/inspector';
import { useMessages } from '../../locales/useMessages';
import type { Player } from '../../state/player';
import { useAnswer, usePlayer, usePlayerState } from '../../state/playerContext';
import { revisionColour } from '../revisionColour';
import { PodGlyph } from '../stage/PodGlyph';
import { StepButton } from '../toolbar/StepButton';
import { Button } from '../widgets/Button';
import styles from './Inspector.module.css';
import { PodFacts } from './PodFacts';

/** The selected Pod at the playhead. It is not modal: playback and the lanes go on beside it. */
export function Inspector(): ReactNode {
  const podId = usePlayerState((state) => state.selectedPod);
  return podId === undefined ? null : <Panel podId={podId} />;
}

function selectNeighbour(player: Player, by: 1 | -1): void {
  const { frame, selectedPod } = player.state;
  const lanes = [...(frame?.lanes.map((lane) => lane.pods ?? []) ?? []), frame?.ownerless ?? []];
  const pods = lanes.flatMap((lane) => lane.toSorted((a, b) => a.slot - b.slot));
  const neighbour = pods.at((pods.findIndex(({ id }) => id === selectedPod) + by) % pods.length);
  if (neighbour) player.selectPod(neighbour.id);
}

function Panel({ podId }: { podId: string }): ReactNode {
  const t = useMessages(inspectorMessages);
  const player = usePlayer();
  const answer = useAnswer(useCallback(async (engine, moment) => ({ pod: await engine.pod(moment, podId) }), [podId]));
  const pod = answer?.pod;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    panel.current?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, []);

  const close = (): void => player.selectPod(undefined);
  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label={t('inspector')}
      className={styles.inspector}
      style={{ '--colour': revisionColour(pod?.revision?.colour) }}
      onKeyDown={(event) => event.key === 'Escape' && close()}
    >
      <div className={styles.head}>
        {pod && <PodGlyph stage={pod.stage} />}
        <h2>{pod ? <code>{pod.name}</code> : t('inspector')}</h2>
        <Button
          variant="quiet"
          size="small"
          icon={ChevronLeft}
          aria-label={t('previous')}
          onClick={() => selectNeighbour(player, -1)}
        />
        <Button
          variant="quiet"
          size="small"
          icon={ChevronRight}
          aria-label={t('next')}
          onClick={() => selectNeighbour(player, 1)}
        />
        <Button variant="quiet" size="small" icon={X} aria-label={t('close')} onClick={close} />
      </div>
      <div role="group" aria-label={pod?.name} tabIndex={0} className={styles.body}>
        {pod ? <PodFacts pod={pod} /> : answer && <p>{t('gone')}</p>}
      </div>
      {pod && (
        <div className={styles.foot}>
          <StepButton variant="danger" size="small" icon={Trash2} action={{ type: 'deletePod', pod: pod.name }}>
            {t('delete')}
          </StepButton>
        </div>
      )}
    </section>
  );
}
