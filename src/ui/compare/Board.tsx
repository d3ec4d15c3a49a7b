import { type ComponentType, memo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { compareMessages } from '../../locales/en/compare';
import { timelineMessages } from '../../locales/en/timeline';
import { useMessages } from '../../locales/useMessages';
import { type Entrant, type Lineup, letterOf } from '../../state/lineup';
import type { Player } from '../../state/player';
import { PlayerContext } from '../../state/playerContext';
import { Charts } from '../charts/Charts';
import { SharedScales } from '../charts/SharedScales';
import { Axis } from '../embed/Axis';
import { Inspector } from '../inspector/Inspector';
import { Notices } from '../page/Notices';
import { Stage } from '../stage/Stage';
import { Transport } from '../timeline/Transport';
import styles from './Board.module.css';
import { RunName } from './RunName';
import { Summary } from './Summary';

interface BoardProps {
  lineup: Lineup;
  /** Goes beside the name of each run. */
  Tools?: ComponentType<{ entrant: Entrant; index: number }>;
}

/** The run that is being changed must be seen. */
function reveal(run: HTMLElement | null): void {
  run?.scrollIntoView({ block: 'start' });
}

/** The runs side by side, and under them what differs and how the totals come out. */
export function Board({ lineup, Tools }: BoardProps): ReactNode {
  const t = useMessages(compareMessages);
  const { entrants, editing } = useStore(lineup.store);
  return (
    <div className={styles.board}>
      <div className={styles.runs} data-count={entrants.length}>
        <SharedScales>
          {entrants.map((entrant, index) => (
            <section
              key={entrant.player.key}
              aria-label={t('run', { letter: letterOf(index) })}
              className={styles.run}
              ref={entrant.player === editing ? reveal : undefined}
              data-edited={entrant.player === editing}
            >
              <header>
                <h3>
                  <RunName entrants={entrants} index={index} />
                </h3>
                {Tools && <Tools entrant={entrant} index={index} />}
              </header>
              <RunPicture player={entrant.player} />
            </section>
          ))}
        </SharedScales>
      </div>
      <Summary entrants={entrants} />
    </div>
  );
}

const RunPicture = memo(({ player }: { player: Player }) => (
  <PlayerContext value={player}>
    <div className={styles.stage}>
      <Stage />
    </div>
    <div className={styles.charts}>
      <Charts totals={false} />
      <Axis />
    </div>
    <Notices />
    <Inspector />
  </PlayerContext>
));

/** One set of buttons for the clock that they all share. */
export function PlayBar({ lineup }: { lineup: Lineup }): ReactNode {
  const t = useMessages(timelineMessages);
  const player = useStore(lineup.store, ({ entrants }) => entrants[0]?.player);
  return (
    player && (
      <section aria-label={t('timeline')} className={styles.playBar}>
        <PlayerContext value={player}>
          <Transport />
        </PlayerContext>
      </section>
    )
  );
}
