import { canonicalJson } from '../../kube/canonicalJson';
import { translator } from '../../locales/catalogue';
import { pageMessages } from '../../locales/en/page';
import { type Attempt, dropUnfinished, keepInTab, keepUnfinished, unfinishedAttempt } from '../../state/attempts';
import { addProgress } from '../../state/progress';
import { toast } from '../widgets/toast';
import { type Entry, progressId } from './entries';
import { Visit } from './visit';

const t = translator(pageMessages);

/** What there is to go on with, in a form that compares the same after it has been stored. */
function editsIn(attempt: Attempt | undefined): string | undefined {
  const work = attempt?.passed ? undefined : attempt?.work;
  return work && canonicalJson([work.scenario, work.drafts?.texts]);
}

/** A visit that is saved as it goes. A teacher's trial is no learner's work, and lasts only as long as the tab. */
export function keptVisit(entry: Entry, earlier: Attempt | undefined, isTrial: boolean): Visit {
  const id = progressId(entry);
  keepInTab(id, earlier);
  if (isTrial) return new Visit(entry, { earlier, keep: (attempt) => keepInTab(id, attempt) });

  let last = earlier;
  let hasWarned = false;
  const keep = (attempt: Attempt | undefined): void => {
    keepInTab(id, attempt);
    const [before, edits] = [editsIn(last), editsIn(attempt)];
    last = attempt;
    // A tab in which nothing new has been done must not replace or drop what another has stored since.
    if (edits === before && editsIn(unfinishedAttempt(id)) !== before) return;
    if (!attempt || !edits) return dropUnfinished(id);
    if (keepUnfinished(id, attempt) || hasWarned) return;
    hasWarned = true;
    toast({ tone: 'bad', text: t('notSaved') });
  };
  return new Visit(entry, { earlier, keep, record: addProgress });
}
