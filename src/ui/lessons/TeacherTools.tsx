import { FolderOpen, ListOrdered, Pencil, PencilLine, Presentation } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { classPlan } from '../../lessons/course/classPlan';
import { LESSON_VERSION, type LessonDocument } from '../../lessons/lesson';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import { askLessons } from '../../state/lessonClient';
import { shelve, useShelf } from '../../state/lessonShelf';
import { usePlayer } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { lazyPart } from '../widgets/lazyPart';
import styles from './Course.module.css';
import { storyIn, titleOf } from './entries';
import { pickFile } from './pickFile';
import { openChecked, openCourse, usePlace } from './place';

const CourseBuilder = lazyPart(async () => (await import('./author/CourseBuilder')).CourseBuilder);

async function openText(text: string): Promise<void> {
  openChecked(await askLessons<LessonDocument>((api) => api.read(text)));
}

export function TeacherTools(): ReactNode {
  const t = useMessages(lessonMessages);
  const player = usePlayer();
  const own = Object.entries(useShelf((state) => state.shelf));
  const [building, setBuilding] = useState(false);
  const write = (): void => {
    const id = `lesson-${Date.now()}`;
    shelve(id, { lesson: LESSON_VERSION, title: player.state.scenario.title, text: '', ...storyIn(player) });
    usePlace.setState({ writing: id });
  };
  return (
    <section className={styles.card}>
      <h3>{t('teachers')}</h3>
      <p className={styles.muted}>{t('teachersText')}</p>
      <div className={styles.tools}>
        <Button icon={Presentation} onClick={() => openCourse(classPlan())}>
          {t('openClassPlan')}
        </Button>
        <Button icon={PencilLine} onClick={write}>
          {t('makeLesson')}
        </Button>
        <Button icon={ListOrdered} onClick={() => setBuilding(true)}>
          {t('makeCourse')}
        </Button>
        <Button icon={FolderOpen} onClick={() => pickFile('.yaml,.yml,.json', openText)}>
          {t('openFile')}
        </Button>
      </div>
      {own.length > 0 && (
        <section>
          <h4 className={styles.chapter}>{t('ownLessons')}</h4>
          <ul className={styles.entries}>
            {own.map(([id, lesson]) => (
              <li key={id}>
                <button
                  type="button"
                  aria-label={t('edit', { title: titleOf(lesson) })}
                  onClick={() => usePlace.setState({ writing: id })}
                >
                  <Pencil aria-hidden />
                  <span className={styles.entryTitle}>{titleOf(lesson)}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {building && <CourseBuilder onClose={() => setBuilding(false)} />}
    </section>
  );
}
