import { translator } from '../../locales/catalogue';
import { pageMessages } from '../../locales/en/page';
import { type Attempt, dropUnfinished, keepInTab, keepUnfinished } from '../../state/attempts';
import { addProgress } from '../../state/progress';
import { toast } from '../widgets/toast';
import { type Entry, progressId } from './entries';
import { Visit } from './visit';

const t = translator(pageMessages);

/** A visit that is saved as it goes. A teacher's trial is no learner's work, and lasts only as long as the tab. */
export function keptVisit(entry: Entry, earlier: Attempt | undefined, isTrial: boolean): Visit {
  const id = progressId(entry);
  keepInTab(id, earlier);
  if (isTrial) return new Visit(entry, { earlier, keep: (attempt) => keepInTab(id, attempt) });

  // A tab in which nothing has been done must not drop what another has stored.
  let hadWork = earlier?.work !== undefined;
  let hasWarned = false;
  const keep = (attempt: Attempt | undefined): void => {
    keepInTab(id, attempt);
    if (!attempt?.work || attempt.passed) {
      if (hadWork) dropUnfinished(id);
      hadWork = false;
      return;
    }
    hadWork = true;
    if (keepUnfinished(id, attempt) || hasWarned) return;
    hasWarned = true;
    toast({ tone: 'bad', text: t('notSaved') });
  };
  return new Visit(entry, { earlier, keep, record: addProgress });
}
