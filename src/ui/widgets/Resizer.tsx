import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { readRemPx } from '../useSize';
import styles from './Resizer.module.css';

interface ResizerProps {
  label: string;
  /** The edge of its parent, which must be positioned, that it lies on. */
  edge: 'top' | 'right';
  rem: number;
  min: number;
  max: number;
  onChange: (rem: number) => void;
}

const KEY_STEPS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

export function Resizer({ label, edge, rem, min, max, onChange }: ResizerProps): ReactNode {
  const resize = (to: number): void => onChange(Math.min(max, Math.max(min, to)));

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLElement>): void {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
    resize((edge === 'top' ? box.bottom - clientY : clientX - box.left) / readRemPx());
  }

  function nudge(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    resize(rem + step);
  }

  return (
    <div
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={edge === 'top' ? 'horizontal' : 'vertical'}
      aria-valuenow={Math.round(rem)}
      aria-valuemin={min}
      aria-valuemax={max}
      className={styles[edge]}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}
