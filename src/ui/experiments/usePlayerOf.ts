import { useEffect, useState } from 'react';
import type { Subject } from '../../experiments/figures';
import { Player } from '../../state/player';
import { usePlayer } from '../../state/playerContext';

/** A player of its own for a scenario, on the page's engine. */
export function usePlayerOf({ scenario, focus }: Subject, play: boolean): Player | undefined {
  const { engine } = usePlayer();
  const [player, setPlayer] = useState<Player>();
  useEffect(() => {
    const made = new Player(engine);
    made.store.setState({ focus });
    let wanted = true;
    void made.load(scenario, { play }).then(() => wanted && setPlayer(made));
    return () => {
      wanted = false;
      made.close();
    };
  }, [engine, scenario, focus, play]);
  return player;
}
