import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { Input } from '../widgets/fields';
import styles from './Controls.module.css';

interface TypedValueProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  /** Takes what was typed, or answers with what is wrong with it. */
  onEnter: (typed: string) => string | undefined;
}

/** A field that acts on Enter or on leaving it, and keeps what it cannot take, with the reason. */
export function TypedValue({ value, onEnter, ...props }: TypedValueProps): ReactNode {
  const [entry, setEntry] = useState<{ text: string; over: string; error?: string }>();
  const errorId = useId();
  // A value that changes from elsewhere takes the place of a half-typed one.
  if (entry && entry.over !== value) setEntry(undefined);
  const enter = (): void => {
    if (!entry) return;
    const error = entry.text === value ? undefined : onEnter(entry.text);
    setEntry(error ? { ...entry, error } : undefined);
  };
  return (
    <>
      <Input
        value={entry?.text ?? value}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        aria-invalid={entry?.error !== undefined}
        aria-errormessage={entry?.error && errorId}
        onChange={(event) => setEntry({ text: event.target.value, over: value })}
        onBlur={enter}
        onKeyDown={({ key }) => {
          if (key === 'Enter') enter();
          if (key === 'Escape') setEntry(undefined);
        }}
        {...props}
      />
      {entry?.error && (
        <span id={errorId} role="alert" className={styles.typedError}>
          {entry.error}
        </span>
      )}
    </>
  );
}
