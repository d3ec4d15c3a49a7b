import { type ReactNode, useCallback } from 'react';
import type { Changes, Subject } from '../../experiments/figures';
import { experimentMessages } from '../../locales/en/experiments';
import { useMessages } from '../../locales/useMessages';
import type { EmbedPart } from '../../share/embedOptions';
import type { Question } from '../../state/experimentPool';
import { PlayerContext } from '../../state/playerContext';
import type { Scenario } from '../../scenario/scenario';
import { ScenarioParts } from '../embed/ScenarioParts';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { useAsked } from './useAsked';
import { usePlayerOf } from './usePlayerOf';
import { describeRefusal } from './words';
import styles from './Workbench.module.css';

const PARTS: EmbedPart[] = ['lanes', 'why', 'totals', 'charts', 'playback'];

/** One run of an experiment. */
export interface Watched extends Subject {
  title: string;
  changes?: Changes;
}

interface RunDialogProps {
  watched: Watched;
  onClose: () => void;
  /** Given where there is a Play view to take the run to. */
  onOpenInPlay?: (run: Subject) => void;
}

/** Plays a run over the experiment that it came from, which stays as it was. */
export function RunDialog({ watched, onClose, onOpenInPlay }: RunDialogProps): ReactNode {
  const t = useMessages(experimentMessages);
  const { title, scenario, focus, changes } = watched;
  const question: Question<Scenario> = useCallback(
    (api) => api.scenarioWith({ scenario, focus }, changes ?? {}),
    [scenario, focus, changes],
  );
  const { value: changed, problems } = useAsked(question).answer ?? {};
  const footer = onOpenInPlay && (
    <Button disabled={!changed} onClick={() => changed && onOpenInPlay({ scenario: changed, focus })}>
      {t('openInPlay')}
    </Button>
  );
  return (
    <Dialog wide title={title} onClose={onClose} footer={footer}>
      <div className={styles.run}>
        {changed && <Playing scenario={changed} focus={focus} />}
        {problems && <p className={styles.notice}>{describeRefusal(problems)}</p>}
      </div>
    </Dialog>
  );
}

function Playing(subject: Subject): ReactNode {
  const player = usePlayerOf(subject, true);
  return (
    player && (
      <PlayerContext value={player}>
        <ScenarioParts options={{ parts: PARTS, sliders: [], buttons: [] }} />
      </PlayerContext>
    )
  );
}
