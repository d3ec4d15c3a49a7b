import type { ReactNode } from 'react';
import { experimentMessages } from '../../locales/en/experiments';
import { useMessages } from '../../locales/useMessages';
import type { TextFile } from '../../scenario/scenario';
import { Diff } from '../widgets/Diff';
import styles from './Workbench.module.css';

export function ManifestDiff({ file, changed }: { file: TextFile; changed: string }): ReactNode {
  const t = useMessages(experimentMessages);
  return (
    <div className={styles.diff}>
      <Diff label={t('diff', { file: file.name })} from={file.text} to={changed} />
    </div>
  );
}
