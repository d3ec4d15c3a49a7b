import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes';
import styles from './inputs.module.css';

interface SliderProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  value: number;
  min: number;
  max: number;
  /** Called throughout a drag. */
  onChange: (value: number) => void;
  /** Called when the pointer or key is let go. */
  onCommit?: () => void;
}

/** Name it with a `<label>` or `aria-label`, and give `aria-valuetext` where the number has a unit. */
export function Slider({ value, min, max, onChange, onCommit, className, ...props }: SliderProps): ReactNode {
  const filled = max > min ? Math.min(1, Math.max(0, (value - min) / (max - min))) : 0;
  return (
    <input
      type="range"
      className={classes(styles.slider, className)}
      style={{ '--filled': filled }}
      value={value}
      min={min}
      max={max}
      onChange={(event) => onChange(event.target.valueAsNumber)}
      onPointerUp={onCommit}
      onKeyUp={onCommit}
      onBlur={onCommit}
      {...props}
    />
  );
}
