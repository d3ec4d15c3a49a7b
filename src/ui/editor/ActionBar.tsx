import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonMessages } from '../../locales/en/common';
import { editorMessages } from '../../locales/en/editor';
import { formatDuration } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import { useDrafts } from '../../state/draftContext';
import type { Reviewed } from '../../state/draftReview';
import { REQUEST_TAB } from '../../state/draftTabs';
import { usePlayerState } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { Tooltip } from '../widgets/Tooltip';
import { type DraftAction, discardDraft, isAllowed, perform, suggestedAction } from './draftActions';
import styles from './EditorPane.module.css';
import { Preview } from './Findings';
import { appliedAtMs } from './tabNames';

/** Says which version is shown, and has the ways to act on it. */
export function ActionBar({ review }: { review: Reviewed | undefined }): ReactNode {
  const t = useMessages(editorMessages);
  const common = useMessages(commonMessages);
  const drafts = useDrafts();
  const { tab, edited } = drafts;
  const atMs = usePlayerState(({ overview }) => appliedAtMs(tab, overview));
  const isRequest = tab.key === REQUEST_TAB;
  const isDraft = edited && tab.version !== undefined;
  const differing = tab.version && !edited ? (review?.changes.filter(({ path }) => path).length ?? 0) : 0;

  const status = (): string => {
    if (isRequest) return t('showsRequest');
    if (!tab.version) return t('showsFile');
    if (isDraft) return t('showsDraft');
    if (tab.version === 'initial') return t('showsInitial');
    return atMs === undefined ? t('showsUnreached') : t('showsApplied', { time: formatDuration(atMs) });
  };
  const button = (action: DraftAction, hint: ReactNode): ReactNode => {
    const allowed = isAllowed(action, drafts, review);
    const suggested = allowed && suggestedAction(drafts, review) === action;
    return (
      <Tooltip content={hint} side="top">
        <Button
          variant={suggested ? 'primary' : 'default'}
          aria-disabled={!allowed}
          onClick={() => void perform(drafts, action)}
        >
          {t(action)}
        </Button>
      </Tooltip>
    );
  };
  const applyHint = (
    <>
      {t('applyNowHint')} <code>kubectl apply -f {tab.name}</code>
      {review && differing > 0 && <Preview review={review} />}
    </>
  );

  return (
    <div className={styles.actions}>
      <p className={styles.status}>
        {status()}
        {differing > 0 && <span>{t('differs', { count: differing })}</span>}
      </p>
      {isDraft && (
        <Tooltip content={t('discard')} side="top">
          <Button variant="quiet" icon={Undo2} aria-label={t('discard')} onClick={() => discardDraft(drafts)} />
        </Tooltip>
      )}
      {isRequest ? (
        <>
          <Button onClick={() => drafts.state.request?.finish(undefined)}>{common('cancel')}</Button>
          {button('save', t('saveHint'))}
        </>
      ) : (
        <>
          {tab.version
            ? button('replay', t('replayHint'))
            : !drafts.state.filesOnly && button('startStory', t('startStoryWith'))}
          {button('applyNow', applyHint)}
        </>
      )}
    </div>
  );
}
