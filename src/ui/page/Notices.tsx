import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { describeProblem } from '../../locales/describeProblem';
import { pageMessages } from '../../locales/en/page';
import { useMessages } from '../../locales/useMessages';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { toast } from '../widgets/toast';
import styles from './Notices.module.css';

/** Says when the picture is not that of the scenario, and offers to drop the steps that follow a new one. */
export function Notices(): ReactNode {
  const t = useMessages(pageMessages);
  const player = usePlayer();
  const [problem, ...others] = usePlayerState((state) => state.problems);
  const failure = usePlayerState((state) => state.failure);
  const hasRun = usePlayerState((state) => state.overview !== undefined);
  const canUndo = usePlayerState((state) => state.past.length > 0);

  useEffect(
    () =>
      player.store.subscribe(({ added, scenario, hideFuture }, before) => {
        if (added === before.added || !added?.laterSteps || hideFuture) return;
        const count = added.laterSteps;
        const edits = Array.from({ length: count }, (_, fromEnd) => ({
          type: 'deleteStep' as const,
          index: scenario.steps.length - 1 - fromEnd,
        }));
        const run = (): void => {
          if (player.state.scenario.steps.length === scenario.steps.length) void player.edit(edits);
        };
        toast({ text: t('laterSteps', { count }), action: { label: t('dropLaterSteps', { count }), run } });
      }),
    [player, t],
  );

  if (!problem && failure === undefined) return null;
  const words = problem && describeProblem(problem);

  return (
    <div role="alert" className={styles.notice}>
      <TriangleAlert aria-hidden />
      <p>
        <strong>{t(problem ? (hasRun ? 'lastGoodRun' : 'refused') : 'engineFailed')}</strong>{' '}
        {words?.line !== undefined && t('onLine', { line: words.line })} {words?.text}{' '}
        {others.length > 0 && t('moreProblems', { count: others.length })}
        {!problem && failure && <code>{failure}</code>}
      </p>
      {problem && canUndo && (
        <Button size="small" onClick={() => void player.undo()}>
          {t('undoEdit')}
        </Button>
      )}
    </div>
  );
}
