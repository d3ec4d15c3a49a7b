import { type ReactNode, useMemo, useState } from 'react';
import type { Difference } from '../../experiments/compare/differences';
import { translator } from '../../locales/catalogue';
import { compareMessages } from '../../locales/en/compare';
import { formatDuration } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import type { Step } from '../../scenario/scenario';
import type { Question } from '../../state/experimentPool';
import type { Entrant } from '../../state/lineup';
import { formatSetting, settingLabel } from '../controls/display';
import { useAsked } from '../experiments/useAsked';
import { describeStep } from '../timeline/describeStep';
import { Button } from '../widgets/Button';
import styles from './Summary.module.css';

const t = translator(compareMessages);

/** Two different manifests can differ in thousands of fields. */
const ROWS_AT_FIRST = 6;
const MORE_ROWS = 50;
const LONGEST_VALUE = 200;

function stepText(step: Step): string {
  const text = describeStep({ step });
  return step.at === undefined ? text : t('stepAt', { time: formatDuration(step.at * 1000), step: text });
}

function worded(difference: Difference): { name: string; values: (string | undefined)[] } {
  switch (difference.about) {
    case 'setting': {
      const { setting, values } = difference;
      return {
        name: settingLabel(setting),
        values: values.map((value) => (value === undefined ? undefined : formatSetting(setting, value))),
      };
    }
    case 'step':
      return {
        name: t('step', { number: difference.number }),
        values: difference.values.map((step) => step && stepText(step)),
      };
    case 'object':
      return { name: difference.name, values: difference.values.map((has) => t(has ? 'present' : 'absent')) };
    case 'field':
      return { name: `${difference.name}: ${difference.path}`, values: difference.values };
  }
}

export function Differences({ entrants }: { entrants: readonly Entrant[] }): ReactNode {
  const words = useMessages(compareMessages);
  const [most, setMost] = useState(ROWS_AT_FIRST);
  const question = useMemo((): Question<Difference[]> | undefined => {
    // Until a run has been read, its settings would be taken for fields that have no slider.
    if (entrants.some(({ overview, problems }) => !overview && problems.length === 0)) return undefined;
    const runs = entrants.map(({ scenario, controls, overview }) => ({
      scenario,
      controls,
      focus: overview?.focus?.id,
    }));
    return (api) => api.differences(runs);
  }, [entrants]);
  const differences = useAsked(question).answer?.value;
  const left = Math.min(MORE_ROWS, (differences?.length ?? 0) - most);
  const across = (content: ReactNode): ReactNode => (
    <tr>
      <td colSpan={entrants.length + 1} className={styles.across}>
        {content}
      </td>
    </tr>
  );
  return (
    <tbody>
      {differences
        ?.slice(0, most)
        .map(worded)
        .map(({ name, values }, row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {entrants.map((_, index) => (
              <td key={index} data-unlike={values[index] !== values[0]}>
                {values[index]?.slice(0, LONGEST_VALUE) ?? words('unset')}
              </td>
            ))}
          </tr>
        ))}
      {differences?.length === 0 && across(words(entrants.length > 1 ? 'same' : 'alone'))}
      {left > 0 &&
        across(
          <Button size="small" onClick={() => setMost(most + MORE_ROWS)}>
            {words('moreDifferences', { count: left })}
          </Button>,
        )}
    </tbody>
  );
}
