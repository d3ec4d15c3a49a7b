import type { ReactNode } from 'react';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import styles from './Lesson.module.css';

/** What is running, to read while predicting. It stands where the charts will be. */
export function Manifests({ text }: { text: string }): ReactNode {
  const t = useMessages(lessonMessages);
  return (
    <section tabIndex={0} aria-label={t('manifest')} className={styles.manifests}>
      <h2 className={styles.label}>{t('manifest')}</h2>
      <div>
        {text.split(/^---\s*\n/m).map((document, index) => (
          <pre key={index}>{document}</pre>
        ))}
      </div>
    </section>
  );
}
