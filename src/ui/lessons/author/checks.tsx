/** The two halves of a goal or a question: what to read off the run, and what to compare it with. */
import type { ReactNode } from 'react';
import {
  COMPARISONS,
  type Condition,
  FILTERS,
  filtersOf,
  MEASURES,
  type Measure,
  OUTCOMES,
  POD_STATES,
  type Reading,
} from '../../../lessons/lesson';
import { authorMessages } from '../../../locales/en/lessonAuthor';
import { lessonMessages } from '../../../locales/en/lessons';
import { useMessages } from '../../../locales/useMessages';
import { type FieldProps, Figure, Line, OneOf } from './fields';

function omit<T extends object>(value: T, keys: readonly string[]): T {
  return Object.fromEntries(Object.entries(value).filter(([key]) => !keys.includes(key))) as T;
}

/** With a field set or, if it is left empty, without it. */
export function withField<T extends object>(value: T, key: string, field: unknown): T {
  return field === undefined || field === '' ? omit(value, [key]) : { ...value, [key]: field };
}

export function withCondition<T extends Condition>(value: T, condition: Condition): T {
  return { ...omit(value, COMPARISONS), ...condition };
}

export function ReadingFields<T extends Reading>({
  value,
  onChange,
  several,
}: FieldProps<T> & { several: boolean }): ReactNode {
  const t = useMessages(authorMessages);
  const words = useMessages(lessonMessages);
  const choose = (measure: Measure): void =>
    onChange({
      ...omit(value, Object.values(FILTERS).flat()),
      measure,
      ...(measure === 'field' && { path: '.spec.replicas' }),
    });
  const set = (key: string) => (field: unknown) => onChange(withField(value, key, field));
  return (
    <>
      <OneOf
        label={t('measure')}
        value={value.measure}
        onChange={choose}
        options={MEASURES}
        nameOf={(id) => words(`measure.${id}`)}
      />
      {(several || value.measure === 'field') && (
        <Line label={t('filter.of')} value={value.of ?? ''} placeholder="Deployment/default/web" onChange={set('of')} />
      )}
      {filtersOf(value.measure).map((filter) => {
        const label = t(`filter.${filter}`);
        if (filter === 'at' || filter === 'madeAfter')
          return <Figure key={filter} label={label} value={value[filter]} onChange={set(filter)} />;
        if (filter !== 'state')
          return <Line key={filter} label={label} value={value[filter] ?? ''} onChange={set(filter)} />;
        return (
          <OneOf
            key={filter}
            label={label}
            value={value.state ?? 'any'}
            onChange={(state) => set('state')(state === 'any' ? undefined : state)}
            options={['any', ...POD_STATES] as const}
            nameOf={(state) => t(`state.${state}`)}
          />
        );
      })}
    </>
  );
}

export function ConditionFields<T extends Condition & { text?: string }>(
  props: FieldProps<T> & { measure: Measure },
): ReactNode {
  const t = useMessages(authorMessages);
  const words = useMessages(lessonMessages);
  const { value, onChange, measure } = props;
  const comparison = COMPARISONS.find((key) => key in value) ?? 'is';
  const set = (key: typeof comparison, figure: number | string = ''): void =>
    onChange(withCondition(value, { [key]: key === 'like' || key === 'unlike' ? String(figure) : figure }));
  return (
    <>
      {measure === 'outcome' ? (
        <OneOf
          label={t('value')}
          value={OUTCOMES.find((outcome) => outcome === value.is) ?? 'complete'}
          onChange={(outcome) => set('is', outcome)}
          options={OUTCOMES}
          nameOf={(outcome) => words(`outcome.${outcome}`)}
        />
      ) : (
        <>
          <OneOf
            label={t('comparison')}
            value={comparison}
            onChange={(key) => set(key, value[comparison])}
            options={measure === 'field' ? COMPARISONS : COMPARISONS.slice(0, 3)}
            nameOf={(key) => t(`comparison.${key}`)}
          />
          <Figure label={t('value')} value={value[comparison]} onChange={(figure) => set(comparison, figure)} />
        </>
      )}
      <Line
        label={t('ownWords')}
        value={value.text ?? ''}
        onChange={(text) => onChange(withField(value, 'text', text))}
      />
    </>
  );
}
