import { ChevronDown, Ellipsis, Plus, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { MOST_COMPARED } from '../../experiments/compare/comparison';
import { READY_MADE_IDS } from '../../experiments/compare/readyMade';
import { compareMessages } from '../../locales/en/compare';
import { experimentMessages } from '../../locales/en/experiments';
import { useMessages } from '../../locales/useMessages';
import { type Entrant, letterOf } from '../../state/lineup';
import { usePlayer } from '../../state/playerContext';
import { comparisonOf } from '../../state/savedComparison';
import { openInPlay } from '../experiments/toPlay';
import bench from '../experiments/Workbench.module.css';
import { Button } from '../widgets/Button';
import { Menu, MenuItem } from '../widgets/Menu';
import { toast } from '../widgets/toast';
import { pin } from './pin';
import { showReadyMade } from './readyMade';

/** Does something that throws runs away, and offers them back. */
function useUndoable(): (action: () => void) => void {
  const t = useMessages(compareMessages);
  const words = useMessages(experimentMessages);
  const saved = comparisonOf(usePlayer());
  return (action) => {
    const goBack = saved.mark();
    action();
    toast({ text: t('replaced'), action: { label: words('undo'), run: () => void goBack() } });
  };
}

/** What can be done to the whole comparison. */
export function CompareTools(): ReactNode {
  const t = useMessages(compareMessages);
  const source = usePlayer();
  const saved = comparisonOf(source);
  const { lineup } = saved;
  const entrants = useStore(lineup.store, (state) => state.entrants);
  const undoable = useUndoable();
  function copy({ scenario, player }: Entrant): void {
    void lineup.add([{ name: '', scenario, focus: player.state.focus }]);
    lineup.edit(lineup.entrants.at(-1)?.player);
  }
  return (
    <div className={bench.actions}>
      <Menu
        align="end"
        trigger={
          <Button icon={Plus} disabled={entrants.length >= MOST_COMPARED}>
            {t('add')}
          </Button>
        }
      >
        {entrants.map((entrant, index) => (
          <MenuItem key={entrant.player.key} detail={entrant.name} onSelect={() => copy(entrant)}>
            {t('addCopy', { letter: letterOf(index) })}
          </MenuItem>
        ))}
        <MenuItem onSelect={() => void pin(source)}>{t('addFromPlay')}</MenuItem>
      </Menu>
      <Menu align="end" trigger={<Button iconAfter={ChevronDown}>{t('readyMade')}</Button>}>
        {READY_MADE_IDS.map((id) => (
          <MenuItem key={id} detail={t(`${id}.about`)} onSelect={() => undoable(() => showReadyMade(lineup, id))}>
            {t(`${id}.title`)}
          </MenuItem>
        ))}
      </Menu>
      <Button variant="quiet" onClick={() => undoable(() => saved.startOver())}>
        {t('clear')}
      </Button>
    </div>
  );
}

/** What can be done to one run. It is mounted under the player of the Play view. */
export function RunTools({ entrant: { player, scenario }, index }: { entrant: Entrant; index: number }): ReactNode {
  const t = useMessages(compareMessages);
  const words = useMessages(experimentMessages);
  const source = usePlayer();
  const { lineup } = comparisonOf(source);
  const isEdited = useStore(lineup.store, ({ editing }) => editing === player);
  const undoable = useUndoable();
  const letter = letterOf(index);
  return (
    <>
      <Button
        size="small"
        variant={isEdited ? 'primary' : 'default'}
        icon={SlidersHorizontal}
        aria-label={t('changeRun', { letter })}
        aria-pressed={isEdited}
        onClick={() => lineup.edit(isEdited ? undefined : player)}
      >
        {t('change')}
      </Button>
      <Menu
        align="end"
        trigger={<Button size="small" variant="quiet" icon={Ellipsis} aria-label={t('more', { letter })} />}
      >
        <MenuItem onSelect={() => void openInPlay(source, { scenario, focus: player.state.focus })}>
          {words('openInPlay')}
        </MenuItem>
        {index > 0 && <MenuItem onSelect={() => lineup.moveToFront(player)}>{t('makeFirst')}</MenuItem>}
        <MenuItem onSelect={() => undoable(() => lineup.remove(player))}>{t('remove')}</MenuItem>
      </Menu>
    </>
  );
}
