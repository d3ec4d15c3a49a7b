import { useEffect, useState } from 'react';
import type { EngineClient } from '../../state/engineClient';
import { usePlayer } from '../../state/playerContext';
import type { Snapshot } from './snapshot/snapshot';
import { type Scene, Studio } from './studio';

export type SceneMaker = (engine: EngineClient) => Promise<Scene>;

interface Ready {
  /** Missing while a new one is being laid out. The last picture stays meanwhile. */
  studio?: Studio;
  picture?: Snapshot;
}

/** A studio for the scene, and its still. */
export function useStudio(scene: SceneMaker, widthRem: number): Ready {
  const { engine } = usePlayer();
  const [ready, setReady] = useState<Ready>({});
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    let wanted = true;
    const making = scene(engine).then((made) => new Studio(made, widthRem));
    const finished = making
      .then(async (studio) => {
        const picture = await studio.still();
        if (wanted) setReady({ studio, picture });
      })
      .catch(setFailure);
    return () => {
      wanted = false;
      setReady(({ picture }) => ({ picture }));
      void finished.then(async () => (await making).close()).catch(() => undefined);
    };
  }, [engine, scene, widthRem]);
  if (failure) throw failure;
  return ready;
}
