import { type ReactNode, useId } from 'react';
import { classes } from './classes';
import styles from './inputs.module.css';

interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: ReactNode }[];
  onChange: (value: Value) => void;
  size?: 'normal' | 'small';
  className?: string;
}

export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactNode {
  const { label, value, options, onChange, size, className } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} data-size={size} className={classes(styles.segmented, className)}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            className="covers-label"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
