import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import { Button } from '../widgets/Button';
import { type Entry, titleOf } from './entries';
import styles from './Lesson.module.css';

interface NavigationProps {
  /** Its name, and what it does. */
  back?: [label: string, go: () => void];
  index: number;
  total: number;
}

export function Navigation({ back, index, total }: NavigationProps): ReactNode {
  const t = useMessages(lessonMessages);
  return (
    <div className={styles.navigation}>
      {back && (
        <Button variant="quiet" size="small" icon={ArrowLeft} onClick={back[1]}>
          {back[0]}
        </Button>
      )}
      {total > 1 && <span>{t('position', { number: index + 1, total })}</span>}
    </div>
  );
}

/** To the next entry or, after the last, back to the list. */
export function Onward({ next, onClick }: { next: Entry | undefined; onClick: () => void }): ReactNode {
  const t = useMessages(lessonMessages);
  return (
    <Button variant="primary" iconAfter={ArrowRight} onClick={onClick}>
      {next ? t('next', { title: titleOf(next) }) : t('finish')}
    </Button>
  );
}
