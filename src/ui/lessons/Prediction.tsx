import { ArrowRight, CircleCheck, Lightbulb, Play } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { rightChoice } from '../../lessons/condition';
import type { Choice, Question } from '../../lessons/lesson';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import type { SessionState } from '../../state/lessonSession';
import { Button } from '../widgets/Button';
import styles from './Lesson.module.css';
import { InlineMarkdown, Markdown } from './Markdown';
import choiceStyles from './Prediction.module.css';
import { takeLostFocus } from './takeLostFocus';
import { describeCondition, describeValue } from './wording';

function ChoiceText({ question, choice }: { question: Question; choice: Choice | undefined }): ReactNode {
  if (!choice) return null;
  return choice.text ? <InlineMarkdown>{choice.text}</InlineMarkdown> : describeCondition(question.measure, choice);
}

export function Ask({ question, onCommit }: { question: Question; onCommit: (choice: number) => void }): ReactNode {
  const t = useMessages(lessonMessages);
  const name = useId();
  const [chosen, choose] = useState<number>();
  return (
    <div className={styles.card}>
      <div id={name} className={styles.lead}>
        <Markdown>{question.text}</Markdown>
      </div>
      <div
        role="radiogroup"
        aria-labelledby={name}
        className={choiceStyles.choices}
        data-short={question.choices.every(({ text }) => !text)}
      >
        {question.choices.map((choice, index) => (
          <label key={index}>
            <input type="radio" name={name} checked={index === chosen} onChange={() => choose(index)} />
            <ChoiceText question={question} choice={choice} />
          </label>
        ))}
      </div>
      <Button
        variant="primary"
        icon={Play}
        disabled={chosen === undefined}
        onClick={() => chosen !== undefined && onCommit(chosen)}
      >
        {t('commit')}
      </Button>
    </div>
  );
}

interface OutcomeProps {
  question: Question;
  state: SessionState;
}

export function Watching({ question, state, onSkip }: OutcomeProps & { onSkip: () => void }): ReactNode {
  const t = useMessages(lessonMessages);
  const choice = <ChoiceText question={question} choice={question.choices[state.choice ?? -1]} />;
  return (
    <div ref={takeLostFocus} tabIndex={-1} className={styles.card}>
      <div className={styles.lead}>
        <Markdown>{question.text}</Markdown>
      </div>
      <p>{t.rich('youSaid', { choice: <strong>{choice}</strong> })}</p>
      <p className={styles.note}>{t('watching')}</p>
      <Button iconAfter={ArrowRight} onClick={onSkip}>
        {t('skip')}
      </Button>
    </div>
  );
}

/** How the prediction turned out, and why. */
export function Explanation({ question, state }: OutcomeProps): ReactNode {
  const t = useMessages(lessonMessages);
  const answer = state.survey?.answer ?? null;
  const right = rightChoice(question.choices, answer);
  const isRight = right === state.choice;
  const Icon = isRight ? CircleCheck : Lightbulb;
  const choice = question.choices[right];
  const figure = describeValue(question.measure, answer);
  const words = (
    <strong>
      {choice ? <ChoiceText question={question} choice={choice} /> : figure}
      {choice && choice.is === undefined && ` (${figure})`}
    </strong>
  );
  return (
    <>
      <div className={styles.callout} data-tone={isRight ? 'good' : 'info'}>
        <p className={styles.verdict}>
          <Icon aria-hidden />
          {t(isRight ? 'right' : 'wrong')}
        </p>
        <Markdown>{question.text}</Markdown>
        <p>{t.rich('answerIs', { choice: words })}</p>
      </div>
      <Markdown>{question.explanation}</Markdown>
    </>
  );
}
