import type { ReactNode } from 'react';
import { rightChoice } from '../../../lessons/condition';
import type { Choice, Measure, Question } from '../../../lessons/lesson';
import type { Survey } from '../../../lessons/lessonApi';
import { authorMessages } from '../../../locales/en/lessonAuthor';
import { useMessages } from '../../../locales/useMessages';
import { describeValue } from '../wording';
import styles from './Author.module.css';
import { ConditionFields, ReadingFields } from './checks';
import { type FieldProps, Prose, Rows } from './fields';

function firstChoices(measure: Measure): Choice[] {
  return measure === 'outcome' ? [{ is: 'complete' }, { is: 'stalled' }] : [{ is: 0 }, { atLeast: 1 }];
}

export const NEW_QUESTION: Question = {
  text: '',
  measure: 'failedRequests',
  choices: firstChoices('failedRequests'),
  explanation: '',
};

export function QuestionForm({
  value,
  onChange,
  survey,
}: FieldProps<Question> & { survey: Survey | undefined }): ReactNode {
  const t = useMessages(authorMessages);
  const right = survey && rightChoice(value.choices, survey.answer);
  const read = (question: Question): void => {
    const changesKind = (question.measure === 'outcome') !== (value.measure === 'outcome');
    onChange(changesKind ? { ...question, choices: firstChoices(question.measure) } : question);
  };
  return (
    <>
      <Prose label={t('question')} value={value.text} onChange={(text) => onChange({ ...value, text })} />
      <h4>{t('answerFrom')}</h4>
      <div role="group" aria-label={t('answerFrom')} className={styles.fields}>
        <ReadingFields value={value} onChange={read} several={(survey?.workloads.length ?? 0) > 1} />
        {survey && (
          <p className={styles.remark}>{t.rich('runGives', { value: describeValue(value.measure, survey.answer) })}</p>
        )}
      </div>
      <h4>{t('choices')}</h4>
      <Rows
        value={value.choices}
        onChange={(choices) => onChange({ ...value, choices })}
        nameOf={(number) => t('choice', { number })}
        least={2}
        add={[t('addChoice'), { is: value.measure === 'outcome' ? 'waiting' : 0 }]}
      >
        {(row, index) => (
          <>
            <ConditionFields {...row} measure={value.measure} />
            <p className={styles.right}>{index === right && t('rightChoice')}</p>
          </>
        )}
      </Rows>
      {right === -1 && <p className={styles.warning}>{t('noRightChoice')}</p>}
      <Prose
        label={t('explanation')}
        value={value.explanation}
        onChange={(explanation) => onChange({ ...value, explanation })}
      />
    </>
  );
}
