import { type ComponentType, type ReactNode, useId } from 'react';
import { rollsOut } from '../../kube/workloadKinds';
import { stageMessages } from '../../locales/en/stage';
import { useMessages } from '../../locales/useMessages';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import type { PictureId } from '../../state/playerState';
import { Lanes } from '../stage/Lanes';
import { lazyPart } from '../widgets/lazyPart';
import { focusedKind, picturesOf } from './choice';
import styles from './Picture.module.css';
import { usePicture } from './usePicture';

export interface PictureProps {
  /** Whether it has buttons that add steps. */
  canAct?: boolean;
}

const room = <div className={styles.room} />;
const PICTURES: Record<PictureId, ComponentType<PictureProps>> = {
  lanes: Lanes,
  slots: lazyPart(async () => (await import('./parts')).Slots, room),
  nodes: lazyPart(async () => (await import('./parts')).Nodes, room),
  workloads: lazyPart(async () => (await import('./parts')).Workloads, room),
};
const Surroundings = lazyPart(async () => (await import('./parts')).Surroundings);

/** The Pods, drawn in the way that suits the run, and under them whatever governs the workload from outside. */
export function Picture({ canAct }: PictureProps): ReactNode {
  const picture = usePicture();
  const surrounded = usePlayerState(({ overview }) => {
    const focus = overview?.focus;
    return Boolean(focus?.hasQuota || focus?.autoscaler || focus?.budgets.length);
  });
  const Chosen = PICTURES[picture];
  return (
    <>
      <PictureSwitch picture={picture} />
      <Chosen canAct={canAct} />
      {surrounded && <Surroundings />}
    </>
  );
}

function PictureSwitch({ picture }: { picture: PictureId }): ReactNode {
  const t = useMessages(stageMessages);
  const player = usePlayer();
  const name = useId();
  const overview = usePlayerState((state) => state.overview);
  if (!overview) return null;
  const kind = focusedKind(overview);
  return (
    <div role="radiogroup" aria-label={t('picture')} className={styles.switch} data-no-export>
      {picturesOf(overview).map((id) => (
        <label key={id}>
          <input
            type="radio"
            className="covers-label"
            name={name}
            checked={id === picture}
            onChange={() => player.store.setState({ picture: id })}
          />
          {t(id === 'lanes' && !rollsOut(kind) ? 'picture.pods' : `picture.${id}`, { kind })}
        </label>
      ))}
    </div>
  );
}
