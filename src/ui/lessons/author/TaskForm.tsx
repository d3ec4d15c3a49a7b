import type { ReactNode } from 'react';
import { COMPLETES } from '../../../lessons/course/parts';
import { BUTTONS, EMPTY_SOLUTION, EMPTY_TASK, type Goal, type Measure, type Task } from '../../../lessons/lesson';
import type { Survey } from '../../../lessons/lessonApi';
import { authorMessages } from '../../../locales/en/lessonAuthor';
import { lessonMessages } from '../../../locales/en/lessons';
import { toolbarMessages } from '../../../locales/en/toolbar';
import { useMessages } from '../../../locales/useMessages';
import { isManifestSetting } from '../../../scenario/edit/settings';
import { settingLabel } from '../../controls/display';
import { describeValue } from '../wording';
import styles from './Author.module.css';
import { ConditionFields, ReadingFields, withCondition } from './checks';
import { type FieldProps, OneOf, Prose, Rows, SomeOf } from './fields';

export const NEW_TASK: Task = { ...EMPTY_TASK, goals: [COMPLETES] };

/** A goal for a measure that has just been chosen, which asks for less of what is bad and more of what is good. */
function aimed(goal: Goal): Goal {
  const more: Measure[] = ['minAvailable', 'pods', 'trafficPercent', 'field'];
  if (goal.measure === 'outcome') return withCondition(goal, { is: 'complete' });
  return withCondition(goal, more.includes(goal.measure) ? { atLeast: 1 } : { atMost: 0 });
}

export function TaskForm({ value, onChange, survey }: FieldProps<Task> & { survey: Survey | undefined }): ReactNode {
  const t = useMessages(authorMessages);
  const words = useMessages(lessonMessages);
  const toolbar = useMessages(toolbarMessages);
  const { solution = EMPTY_SOLUTION } = value;
  const isRecorded = solution.files.length + solution.steps.length + Object.keys(solution.settings).length > 0;
  const set =
    <Key extends keyof Task>(key: Key) =>
    (field: Task[Key]): void =>
      onChange({ ...value, [key]: field });
  return (
    <>
      <Prose label={t('task')} value={value.text} onChange={set('text')} />
      <div className={styles.fields}>
        <OneOf
          label={t('from')}
          value={value.from}
          onChange={set('from')}
          options={['start', 'end'] as const}
          nameOf={(from) => t(`from.${from}`)}
        />
      </div>
      <SomeOf
        label={t('controls')}
        value={value.controls}
        onChange={set('controls')}
        options={[...new Set([...(survey?.settings.filter(isManifestSetting) ?? []), ...value.controls])]}
        nameOf={settingLabel}
      />
      <SomeOf
        label={t('buttons')}
        value={value.buttons}
        onChange={set('buttons')}
        options={BUTTONS}
        nameOf={(id) => (id === 'pause' ? t('button.pause') : toolbar(id))}
      />

      <h4>{words('goals')}</h4>
      <Rows
        value={value.goals}
        onChange={set('goals')}
        nameOf={(number) => t('goal', { number })}
        least={1}
        add={[t('addGoal'), { measure: 'failedRequests', atMost: 0 }]}
      >
        {(row, index) => {
          const now = survey?.untouched.goals[index];
          return (
            <>
              <ReadingFields
                value={row.value}
                onChange={(goal) => row.onChange(goal.measure === row.value.measure ? goal : aimed(goal))}
                several={(survey?.workloads.length ?? 0) > 1}
              />
              <ConditionFields {...row} measure={row.value.measure} />
              {now && (
                <p className={styles.below}>{t('untouched', { value: describeValue(row.value.measure, now.value) })}</p>
              )}
            </>
          );
        }}
      </Rows>
      {survey?.untouched.passed && <p className={styles.warning}>{t('passesUntouched')}</p>}

      <h4>{t('hints')}</h4>
      <Rows
        value={value.hints}
        onChange={set('hints')}
        nameOf={(number) => words('hint', { number })}
        least={0}
        add={[t('addHint'), '']}
      >
        {(row, index) => <Prose label={words('hint', { number: index + 1 })} {...row} />}
      </Rows>

      <h4>{words('solution')}</h4>
      <Prose
        label={t('solutionText')}
        value={solution.text}
        onChange={(text) => set('solution')({ ...solution, text })}
      />
      <p className={isRecorded && survey?.solved?.passes === false ? styles.warning : styles.remark}>
        {t.rich(
          isRecorded ? (survey?.solved?.passes === false ? 'solutionFails' : 'solutionPasses') : 'solutionMissing',
        )}
      </p>
    </>
  );
}
