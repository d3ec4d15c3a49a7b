import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { compareMessages } from '../../locales/en/compare';
import { useMessages } from '../../locales/useMessages';
import { type Lineup, letterOf } from '../../state/lineup';
import type { Player } from '../../state/player';
import { PlayerContext } from '../../state/playerContext';
import { Controls } from '../controls/Controls';
import { Button } from '../widgets/Button';
import { Input } from '../widgets/fields';
import { lazyPart } from '../widgets/lazyPart';
import { Segmented } from '../widgets/Segmented';
import styles from './Compare.module.css';

const EditorPane = lazyPart(async () => (await import('../editor/EditorPane')).EditorPane);

/** The sliders and the editor of the Play view, acting on one of the runs. */
export function ChangePanel({ lineup, player }: { lineup: Lineup; player: Player }): ReactNode {
  const t = useMessages(compareMessages);
  const entrants = useStore(lineup.store, (state) => state.entrants);
  const [way, setWay] = useState<'sliders' | 'yaml'>('sliders');
  const index = entrants.findIndex((each) => each.player === player);
  const letter = letterOf(index);
  return (
    <aside aria-label={t('changeRun', { letter })} className={styles.panel}>
      <header>
        <h2>{t('changeRun', { letter })}</h2>
        <Button variant="quiet" icon={X} aria-label={t('closePanel')} onClick={() => lineup.edit(undefined)} />
      </header>
      <div className={styles.naming}>
        <Input
          aria-label={t('name', { letter })}
          placeholder={t('name', { letter })}
          maxLength={60}
          value={entrants[index]?.name ?? ''}
          onChange={({ target }) => lineup.rename(player, target.value)}
        />
        <Segmented
          label={t('editAs')}
          value={way}
          options={(['sliders', 'yaml'] as const).map((value) => ({ value, label: t(value) }))}
          onChange={setWay}
        />
      </div>
      <PlayerContext key={player.key} value={player}>
        {way === 'sliders' ? <Controls /> : <EditorPane />}
      </PlayerContext>
    </aside>
  );
}
