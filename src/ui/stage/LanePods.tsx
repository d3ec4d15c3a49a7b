import type { ReactNode } from 'react';
import { stageMessages } from '../../locales/en/stage';
import { formatNumber } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import type { PodView } from '../../scenario/frame';
import { PodDots } from './PodDots';
import { PodGlyph } from './PodGlyph';
import { PodIcons } from './PodIcons';
import styles from './Pods.module.css';
import { GROUP_OF_STAGE, STAGES, type StageCounts } from './podCounts';
import type { PodGrid } from './podGrid';

interface LanePodsProps {
  name: string;
  colour?: number;
  counts: StageCounts;
  pods?: readonly PodView[];
  /** Pods that the API refuses, drawn as gaps. */
  refused: number;
  grid: PodGrid;
  slots: number;
}

/** A lane's Pods at whatever size they fit. Where they are too small for captions, a tally has the words. */
export function LanePods({ name, colour, counts, pods, refused, grid, slots }: LanePodsProps): ReactNode {
  const t = useMessages(stageMessages);
  const stages = STAGES.filter((stage) => counts[stage]);
  const style = pods ? grid.style : 'bar';
  return (
    <>
      {pods && (style === 'captioned' || style === 'icons') && <PodIcons {...{ pods, grid, slots, refused }} />}
      {pods && style === 'dots' && <PodDots {...{ pods, grid, slots, colour }} label={t('lane.inspect', { name })} />}
      {style === 'bar' && (
        <div className={styles.bar}>
          {stages.map((stage) => (
            <span
              key={stage}
              className={styles.swatch}
              data-group={GROUP_OF_STAGE[stage]}
              style={{ width: `${(100 * (counts[stage] ?? 0)) / slots}%` }}
            />
          ))}
        </div>
      )}
      {style !== 'captioned' && (
        <ul className={styles.tally}>
          {stages.map((stage) => (
            <li key={stage}>
              <PodGlyph
                stage={stage}
                ring={GROUP_OF_STAGE[stage] === 'starting' && stage !== 'pending' ? 0.7 : undefined}
              />
              <strong>{formatNumber(counts[stage] ?? 0)}</strong> {t(`stage.${stage}`)}
            </li>
          ))}
          {refused > 0 && (
            <li>
              <strong>{formatNumber(refused)}</strong> {t('refused')}
            </li>
          )}
        </ul>
      )}
    </>
  );
}
