/** The pieces that the lesson form is made of. */
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LESSON_LIMITS } from '../../../lessons/lesson';
import { authorMessages } from '../../../locales/en/lessonAuthor';
import { useMessages } from '../../../locales/useMessages';
import { Button } from '../../widgets/Button';
import { Chips } from '../../widgets/Chips';
import { Input, Select } from '../../widgets/fields';
import inputStyles from '../../widgets/inputs.module.css';
import styles from './Author.module.css';

export interface FieldProps<T> {
  value: T;
  onChange: (value: T) => void;
}

interface Labelled<T> extends FieldProps<T> {
  label: string;
}

function Label({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className={styles.field}>
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Line({ label, value, onChange, placeholder }: Labelled<string> & { placeholder?: string }): ReactNode {
  return (
    <Label label={label}>
      <Input
        value={value}
        placeholder={placeholder}
        maxLength={LESSON_LIMITS.lineLength}
        onChange={(event) => onChange(event.target.value)}
      />
    </Label>
  );
}

export function Prose({ label, value, onChange }: Labelled<string>): ReactNode {
  return (
    <Label label={label}>
      <textarea
        className={inputStyles.field}
        value={value}
        maxLength={LESSON_LIMITS.textLength}
        onChange={(event) => onChange(event.target.value)}
      />
    </Label>
  );
}

/** A number where the text is one. What is being typed, such as `1.`, stays as it is until the field is left. */
export function Figure({ label, value, onChange }: Labelled<number | string | undefined>): ReactNode {
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    onChange(text === '' ? undefined : /^-?\d+(\.\d*)?$/.test(text) ? Number(text) : text);
  };
  return (
    <Label label={label}>
      <Input
        value={typed ?? value ?? ''}
        maxLength={LESSON_LIMITS.lineLength}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </Label>
  );
}

interface Options<T> {
  options: readonly T[];
  nameOf: (option: T) => string;
}

export function OneOf<T extends string>({
  label,
  value,
  onChange,
  options,
  nameOf,
}: Labelled<T> & Options<T>): ReactNode {
  return (
    <Label label={label}>
      <Select value={value} onChange={(event) => onChange(options[event.target.selectedIndex] ?? value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </Select>
    </Label>
  );
}

export function SomeOf<T extends string>({
  label,
  value,
  onChange,
  options,
  nameOf,
}: Labelled<T[]> & Options<T>): ReactNode {
  return (
    <div className={styles.field}>
      <span aria-hidden>{label}</span>
      <Chips label={label} ids={options} chosen={value} nameOf={nameOf} onChange={onChange} />
    </div>
  );
}

interface RowsProps<T> extends FieldProps<T[]> {
  nameOf: (number: number) => string;
  least: number;
  add: [label: string, item: T];
  children: (row: FieldProps<T>, index: number) => ReactNode;
}

/** A list that can grow and shrink. */
export function Rows<T>({ value, onChange, nameOf, least, add: [addLabel, blank], children }: RowsProps<T>): ReactNode {
  const t = useMessages(authorMessages);
  return (
    <>
      {value.map((item, index) => (
        <div key={index} role="group" aria-label={nameOf(index + 1)} className={styles.row}>
          <div className={styles.fields}>
            {children({ value: item, onChange: (changed) => onChange(value.with(index, changed)) }, index)}
          </div>
          <Button
            variant="quiet"
            icon={Trash2}
            aria-label={t('remove', { what: nameOf(index + 1) })}
            disabled={value.length <= least}
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </div>
      ))}
      {value.length < LESSON_LIMITS.entries && (
        <Button size="small" icon={Plus} className={styles.add} onClick={() => onChange([...value, blank])}>
          {addLabel}
        </Button>
      )}
    </>
  );
}
