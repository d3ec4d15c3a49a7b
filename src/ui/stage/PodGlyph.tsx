import type { ReactNode } from 'react';
import type { PodStage } from '../../engine/pods/podEntry';
import styles from './PodGlyph.module.css';

const CHECK = 'M12.5 20.5l5 5 10-10.5';
const MARKS: Partial<Record<PodStage, string>> = {
  pending: 'M13 20h.01M20 20h.01M27 20h.01',
  pulling: 'M20 13v13m-5.5-5.5 5.5 5.5 5.5-5.5',
  ready: CHECK,
  available: CHECK,
  working: 'M18 16v8l6-4z',
  failing: 'M20 12.5v8.5m0 6.5v.01',
  succeeded: CHECK,
  failed: 'M14.5 14.5l11 11m0-11-11 11',
};

interface PodGlyphProps {
  stage: PodStage;
  /** How much of the ring is drawn, from 0 to 1. */
  ring?: number;
  /** Shown in the middle, in place of the stage's mark. */
  text?: string;
}

/** A Pod's stage as a shape, in the colour that `--colour` has. It fills the size that CSS gives it. */
export function PodGlyph({ stage, ring, text }: PodGlyphProps): ReactNode {
  const square = stage === 'failing' || stage === 'succeeded' || stage === 'failed';
  return (
    <svg viewBox="0 0 40 40" className={styles.glyph} data-stage={stage} aria-hidden>
      {square ? (
        <rect className={styles.body} x="5" y="5" width="30" height="30" rx="6" />
      ) : (
        <circle className={styles.body} cx="20" cy="20" r="17.5" pathLength="100" />
      )}
      {ring !== undefined && (
        <circle className={styles.ring} cx="20" cy="20" r="17.5" pathLength="1" strokeDasharray={`${ring} 1`} />
      )}
      {text ? (
        <text x="20" y="24.5">
          {text}
        </text>
      ) : (
        <path className={styles.mark} d={MARKS[stage]} />
      )}
    </svg>
  );
}
