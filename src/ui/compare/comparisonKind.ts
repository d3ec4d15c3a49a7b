import { askExperiments } from '../../state/experimentPool';
import { comparisonOf } from '../../state/savedComparison';
import { describeUnopened } from '../experiments/words';
import { useView } from '../page/views';
import type { DocumentKind } from '../share/documentKinds';
import { lazyPart } from '../widgets/lazyPart';
import { toast } from '../widgets/toast';

export const comparisonKind: DocumentKind = {
  async open(document, { player, view }) {
    const { value, problems } = await askExperiments((api) => api.checkComparison(document));
    if (!value) return toast({ tone: 'bad', text: describeUnopened(problems) });
    await comparisonOf(player).showShared(value, view);
    useView.setState({ view: 'compare' });
  },
  Embed: lazyPart(async () => (await import('./CompareEmbed')).CompareEmbed),
};
