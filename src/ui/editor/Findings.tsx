import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { applyEdits } from '../../kube/manifest/problems';
import { describeNote } from '../../locales/describeProblem';
import { editorMessages } from '../../locales/en/editor';
import { useMessages } from '../../locales/useMessages';
import type { FieldChange } from '../../scenario/details';
import { useDrafts } from '../../state/draftContext';
import type { Reviewed } from '../../state/draftReview';
import { REQUEST_TAB } from '../../state/draftTabs';
import { Button } from '../widgets/Button';
import { type Mark, marksOf } from './code';
import styles from './Findings.module.css';
import { isBuiltIn } from './tabNames';

const MOST_LISTED = 20;

const buttonOf = ({ key }: Reviewed): 'save' | 'applyNow' => (key === REQUEST_TAB ? 'save' : 'applyNow');

interface FindingsProps {
  review: Reviewed;
  onGoTo: (line?: number) => void;
}

/** Under the text: what is wrong with it or, if nothing is, what applying it would do. */
export function Findings({ review, onGoTo }: FindingsProps): ReactNode {
  const t = useMessages(editorMessages);
  const drafts = useDrafts();
  const { tab, edited } = drafts;
  const isPending = (edited || !tab.version) && review.text.trim() !== '';
  const marks = marksOf(review);
  const hasErrors = marks.some(({ severity }) => severity === 'error');
  const notes = [
    ...(isBuiltIn(tab) ? [t('builtInNote', { url: tab.name })] : []),
    ...(isPending ? review.notes.map(describeNote) : []),
  ];
  const listed = isPending || hasErrors ? marks : [];
  if (!isPending && listed.length + notes.length === 0) return null;

  const fix = ({ fix, line }: Mark): void => {
    if (fix && review.text === drafts.text) drafts.type(applyEdits(review.text, fix.edits));
    onGoTo(Math.min(line ?? 1, drafts.text.split('\n').length));
  };
  return (
    <section
      tabIndex={0}
      aria-label={t('findings')}
      className={styles.findings}
      data-tone={hasErrors ? 'bad' : undefined}
    >
      {!hasErrors && review.applyProblems.length > 0 && (
        <p>{t.rich('previewRefused', { button: t(buttonOf(review)) })}</p>
      )}
      <ul aria-live="polite">
        {listed.slice(0, MOST_LISTED).map((mark, index) => (
          <li key={index} className={styles.finding} data-severity={mark.severity}>
            {mark.severity === 'error' ? <CircleAlert aria-hidden /> : <TriangleAlert aria-hidden />}
            <p>
              {mark.line && (
                <button type="button" className={styles.line} onClick={() => onGoTo(mark.line)}>
                  {t('line', { line: mark.line })}
                </button>
              )}{' '}
              {mark.text}
              {mark.detail && <code>{mark.detail}</code>}
            </p>
            {mark.fix && (
              <Button size="small" title={mark.fix.title} onClick={() => fix(mark)}>
                {t('fix')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {listed.length > MOST_LISTED && <p>{t('andMore', { count: listed.length - MOST_LISTED })}</p>}
      {isPending && !hasErrors && review.applyProblems.length === 0 && <Preview review={review} />}
      {notes.slice(0, MOST_LISTED).map((note) => (
        <p key={note} className={styles.finding}>
          <Info aria-hidden />
          {note}
        </p>
      ))}
    </section>
  );
}

/** The last two names of a path say enough: `containers[0].image`. */
function shortPath({ object, path }: FieldChange, amongSeveral: boolean): string {
  const tail = path
    .split('.')
    .slice(-2)
    .join('.')
    .replace(/^spec\./, '');
  return amongSeveral || !path ? `${object} ${tail}`.trim() : tail;
}

export function Preview({ review }: { review: Reviewed }): ReactNode {
  const t = useMessages(editorMessages);
  const { changes, startsRollout } = review;
  const button = t(buttonOf(review));
  if (changes.length === 0) return <p>{t.rich('previewNothing', { button })}</p>;
  const amongSeveral = new Set(changes.map(({ object }) => object)).size > 1;
  return (
    <>
      <p>{t.rich(startsRollout ? 'previewRollout' : 'previewChanges', { button })}</p>
      <ul className={styles.changes}>
        {changes.slice(0, MOST_LISTED).map((change, index) => (
          <li key={index} title={change.path}>
            <span className={styles.path}>{shortPath(change, amongSeveral)}</span>{' '}
            {change.path ? (
              <span>
                <del>{change.from ?? t('notSet')}</del> → <ins>{change.to ?? t('notSet')}</ins>
              </span>
            ) : (
              <ins>{t('created')}</ins>
            )}
          </li>
        ))}
      </ul>
      {changes.length > MOST_LISTED && <p>{t('andMore', { count: changes.length - MOST_LISTED })}</p>}
    </>
  );
}
