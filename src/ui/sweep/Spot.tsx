import { Ban, CirclePause, CircleX, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Measure, Result } from '../../experiments/figures';
import type { Spread } from '../../experiments/sweep/spread';
import { translator } from '../../locales/catalogue';
import { experimentMessages } from '../../locales/en/experiments';
import { sweepMessages } from '../../locales/en/sweep';
import { formatMeasure } from '../experiments/words';

const t = translator(sweepMessages);
const words = translator(experimentMessages);

/** A cell of a heat map, or a point on a line. */
export interface Spot {
  /** Its settings, in words. */
  name: string;
  spread?: Spread;
}

export interface PictureProps {
  title: string;
  measure: Measure;
  spots: readonly Spot[];
  onPick: (index: number) => void;
  /** The pointer or the keyboard is on a spot. */
  onPoint: (index: number) => void;
}

export const MARKS = { refused: Ban, stalled: TriangleAlert, failed: CircleX, waiting: CirclePause };

/** A run that does not complete is told by a shape, and not by colour alone. */
export function Mark({ outcome }: { outcome: Result['outcome'] | undefined }): ReactNode {
  const Icon: LucideIcon | undefined = outcome && outcome !== 'complete' ? MARKS[outcome] : undefined;
  return Icon && <Icon aria-hidden />;
}

export function describeSpot({ name, spread }: Spot, measure: Measure): string {
  if (!spread) return t('cell', { settings: name, result: t('pending') });
  const { outcome, amounts } = spread;
  const [value, least, most] = [amounts?.value, amounts?.least, amounts?.most].map((each) =>
    formatMeasure(measure, each),
  );
  const amount = least === most ? value : t('spread', { value, least, most });
  const parts = outcome === 'complete' ? [amount] : [words(`outcome.${outcome}`), ...(amounts ? [amount] : [])];
  return t('cell', { settings: name, result: parts.join(', ') });
}

interface SpotButtonProps extends ComponentProps<'div'> {
  isCurrent: boolean;
  onPick: () => void;
}

/** Not a `button`, because exported pictures leave those out. */
export function SpotButton({ isCurrent, onPick, ...props }: SpotButtonProps): ReactNode {
  return (
    <div
      role="button"
      tabIndex={isCurrent ? 0 : -1}
      onClick={onPick}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        onPick();
      }}
      {...props}
    />
  );
}
