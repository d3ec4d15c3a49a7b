import { Play } from 'lucide-react';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import type { DrillId } from '../../lessons/course/ids';
import { DRILLS, drillTitle, LARGEST_SEED } from '../../lessons/drills/drills';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import { PresentBar } from '../present/PresentBar';
import { Button } from '../widgets/Button';
import { Input } from '../widgets/fields';
import styles from './Drill.module.css';
import lessonStyles from './Lesson.module.css';
import { takeLostFocus } from './takeLostFocus';

export function anySeed(): number {
  return 1 + Math.floor(Math.random() * LARGEST_SEED);
}

interface DrillCoverProps {
  id: DrillId;
  navigation?: ReactNode;
  onStart: (seed: number) => void;
}

/** The rules of a drill, before its clock starts. */
export function DrillCover({ id, navigation, onStart }: DrillCoverProps): ReactNode {
  const t = useMessages(lessonMessages);
  const [seed, setSeed] = useState(() => String(anySeed()));
  const helpId = useId();
  const start = (event: FormEvent): void => {
    event.preventDefault();
    onStart(Number(seed));
  };
  return (
    <>
      <PresentBar />
      <main className={styles.cover}>
        <div className={lessonStyles.head}>
          {navigation}
          <h2 ref={takeLostFocus} tabIndex={-1}>
            {drillTitle(id)}
          </h2>
        </div>
        <form className={lessonStyles.body} onSubmit={start}>
          <p>{t('drillRules', { minutes: DRILLS[id].minutes })}</p>
          <label className={styles.seed}>
            {t('paper')}
            <Input
              type="number"
              required
              min={1}
              max={LARGEST_SEED}
              value={seed}
              aria-describedby={helpId}
              onChange={(event) => setSeed(event.target.value)}
            />
          </label>
          <p id={helpId} className={lessonStyles.note}>
            {t('paperHelp')}
          </p>
          <Button type="submit" variant="primary" icon={Play}>
            {t('startDrill')}
          </Button>
        </form>
      </main>
    </>
  );
}
