import { FlaskConical } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { commonMessages } from '../../locales/en/common';
import { experimentMessages } from '../../locales/en/experiments';
import { useMessages } from '../../locales/useMessages';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { useStarted } from '../page/useStarted';
import { Button } from '../widgets/Button';
import { Select } from '../widgets/fields';
import styles from './Workbench.module.css';
import { showPlay } from './toPlay';

interface WorkbenchProps {
  title: string;
  intro: string;
  /** Above the title. */
  switcher?: ReactNode;
  form: ReactNode;
  /** On a narrow screen the results come before the form. */
  resultsFirst?: boolean;
  children: ReactNode;
}

/** The question at the side, and the answer beside it. */
export function Workbench({ title, intro, switcher, form, resultsFirst, children }: WorkbenchProps): ReactNode {
  return (
    <main className={styles.bench} data-results-first={resultsFirst}>
      <div className={styles.side}>
        <header className={styles.intro}>
          {switcher}
          <h2>{title}</h2>
          <p>{intro}</p>
          <WorkloadChoice />
        </header>
        <div className={styles.form}>{form}</div>
      </div>
      <div className={styles.results}>{children}</div>
    </main>
  );
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  children: (props: { id: string; 'aria-describedby': string }) => ReactNode;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}hint` })}
      <p id={`${id}hint`}>{hint}</p>
    </div>
  );
}

function WorkloadChoice(): ReactNode {
  const t = useMessages(experimentMessages);
  const player = usePlayer();
  const overview = usePlayerState((state) => state.overview);
  if (!overview || overview.workloads.length < 2) return null;
  return (
    <Field label={t('workload')}>
      {(props) => (
        <Select {...props} value={overview.focus?.id} onChange={(event) => void player.setFocus(event.target.value)}>
          {overview.workloads.map(({ id, kind, name }) => (
            <option key={id} value={id}>
              {kind} {name}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}

export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.notice}>
      <FlaskConical aria-hidden />
      {children}
    </div>
  );
}

/** Shows its children only while the player in context has a workload that runs. */
export function NeedsWorkload({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages(experimentMessages);
  const common = useMessages(commonMessages);
  const started = useStarted();
  const lack = usePlayerState(({ problems, overview }) =>
    problems.length > 0 ? 'cannotRun' : overview?.focus ? undefined : 'noWorkload',
  );
  if (!lack) return children;
  return (
    <main className={styles.lacking}>
      <Notice>
        <p>{started ? t(lack) : common('loading')}</p>
        {started && <Button onClick={showPlay}>{t('toPlay')}</Button>}
      </Notice>
    </main>
  );
}
