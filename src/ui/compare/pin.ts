import { MOST_COMPARED } from '../../experiments/compare/comparison';
import { translator } from '../../locales/catalogue';
import { compareMessages } from '../../locales/en/compare';
import type { Player } from '../../state/player';
import { comparisonOf } from '../../state/savedComparison';
import { useView } from '../page/views';
import { toast } from '../widgets/toast';

const t = translator(compareMessages);

/** Adds the scenario in Play to the comparison, and shows that. */
export async function pin(player: Player): Promise<void> {
  if ((await comparisonOf(player).pin()) === 'full') toast({ text: t('full', { most: MOST_COMPARED }) });
  useView.setState({ view: 'compare' });
}
