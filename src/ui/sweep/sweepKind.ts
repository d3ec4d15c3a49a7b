import { askExperiments } from '../../state/experimentPool';
import { describeUnopened } from '../experiments/words';
import { useView } from '../page/views';
import type { DocumentKind } from '../share/documentKinds';
import { lazyPart } from '../widgets/lazyPart';
import { toast } from '../widgets/toast';
import { useSweep } from './plan';

export const sweepKind: DocumentKind = {
  async open(document) {
    const { value: shared, problems } = await askExperiments((api) => api.checkSweep(document));
    if (!shared) return toast({ tone: 'bad', text: describeUnopened(problems) });
    const { vary, measure, seeds } = shared;
    useSweep.setState({ question: 'sweep', shared, vary, measure, seeds });
    useView.setState({ view: 'sweep' });
  },
  Embed: lazyPart(async () => (await import('./SweepEmbed')).SweepEmbed),
};
