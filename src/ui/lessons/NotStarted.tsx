import type { ReactNode } from 'react';
import { commonMessages } from '../../locales/en/common';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import type { Problem } from '../../scenario/problems';
import { PresentBar } from '../present/PresentBar';
import styles from './Lesson.module.css';
import { describeRefusal } from './wording';

/** A lesson that is on its way or, with `problems`, was refused. */
export function NotStarted({ problems, children }: { problems?: Problem[]; children?: ReactNode }): ReactNode {
  const t = useMessages(lessonMessages);
  const common = useMessages(commonMessages);
  return (
    <>
      <PresentBar />
      <main className={styles.notStarted}>
        {problems ? (
          <>
            <p role="alert">
              <strong>{t('cannotOpen')}</strong> {describeRefusal(problems)}
            </p>
            {children}
          </>
        ) : (
          <p className={styles.note}>{common('loading')}</p>
        )}
      </main>
    </>
  );
}
