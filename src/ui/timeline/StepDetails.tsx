import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { timelineMessages } from '../../locales/en/timeline';
import { useMessages } from '../../locales/useMessages';
import type { StepMarker } from '../../scenario/overview';
import { usePlayer } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { Input } from '../widgets/fields';
import { describeStep } from './describeStep';
import styles from './StepMarkers.module.css';

/** The steps under one marker: what each does, how it failed, and the means to move or delete it. */
export function StepDetails({ steps }: { steps: readonly StepMarker[] }): ReactNode {
  const t = useMessages(timelineMessages);
  const player = usePlayer();

  function move({ index, startMs }: StepMarker, field: HTMLInputElement): void {
    const atMs = Math.round(field.valueAsNumber * 1000);
    if (atMs >= 0 && atMs !== startMs) void player.edit({ type: 'moveStep', index, atMs });
  }

  return (
    <div className={styles.details}>
      {steps.map((marker) => (
        <div key={`${marker.index} ${marker.startMs}`} className={styles.step}>
          <code>{describeStep(marker)}</code>
          {marker.error !== undefined && <pre className={styles.error}>{marker.error}</pre>}
          {marker.startMs === undefined && <p>{t('neverStarts')}</p>}
          <div className={styles.stepTools}>
            <label>
              {t('startsAt')}
              <Input
                type="number"
                min={0}
                step="any"
                defaultValue={marker.startMs === undefined ? '' : marker.startMs / 1000}
                onBlur={(event) => move(marker, event.currentTarget)}
                onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
              />
            </label>
            <Button
              variant="danger"
              icon={Trash2}
              onClick={() => void player.edit({ type: 'deleteStep', index: marker.index })}
            >
              {t('deleteStep')}
            </Button>
          </div>
        </div>
      ))}
      {steps.length === 1 && <p className={styles.hint}>{t('dragHint')}</p>}
    </div>
  );
}
