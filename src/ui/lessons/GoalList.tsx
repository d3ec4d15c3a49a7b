import { Circle, CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Dodge } from '../../lessons/grade/dodges';
import type { Grade } from '../../lessons/grade/grader';
import type { Goal } from '../../lessons/lesson';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import goalStyles from './GoalList.module.css';
import styles from './Lesson.module.css';
import { InlineMarkdown } from './Markdown';
import { describeGoal, describeValue } from './wording';

/** A longer value is a whole part of an object, and says nothing at a glance. */
const LONGEST_VALUE = 20;

interface GoalListProps {
  label: string;
  goals: readonly Goal[];
  grade: Grade | undefined;
  /** What is not met has failed, and is not just waiting. */
  final?: boolean;
}

export function GoalList({ label, goals, grade, final }: GoalListProps): ReactNode {
  const t = useMessages(lessonMessages);
  return (
    <ul aria-label={label} className={goalStyles.goals} data-final={final}>
      {goals.map((goal, index) => {
        const result = grade?.goals[index];
        const Icon = result?.met ? CircleCheck : final ? CircleX : Circle;
        const value = result && !result.met ? describeValue(goal.measure, result.value) : '';
        return (
          <li key={index} data-met={result?.met === true}>
            <Icon aria-hidden />
            <span>
              <span className="visually-hidden">{t(result?.met ? 'met' : 'notMet')} </span>
              <InlineMarkdown>{describeGoal(goal)}</InlineMarkdown>
            </span>
            {value && value.length <= LONGEST_VALUE && <span className={goalStyles.now}>{t('now', { value })}</span>}
          </li>
        );
      })}
    </ul>
  );
}

export function Dodges({ dodges, children }: { dodges: readonly Dodge[]; children?: ReactNode }): ReactNode {
  const t = useMessages(lessonMessages);
  if (dodges.length === 0) return null;
  return (
    <div role="alert" className={styles.callout} data-tone="warn">
      <p className={styles.verdict}>
        <TriangleAlert aria-hidden />
        {t('doesNotCount')}
      </p>
      {dodges.map((dodge, index) => (
        <p key={index}>
          {dodge.rule === 'keep'
            ? t.rich('dodge.keep', { path: dodge.path.replace(/^.*\./, ''), name: dodge.of.replace(/\/.*\//, '/') })
            : t(`dodge.${dodge.rule}`)}
        </p>
      ))}
      {children}
    </div>
  );
}
