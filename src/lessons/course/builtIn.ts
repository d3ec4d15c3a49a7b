/** Puts a built-in lesson's outline and its words together, in the present language. */
import { type Catalogue, translator } from '../../locales/catalogue';
import { courseBasicsMessages } from '../../locales/en/courseBasics';
import { courseBeyondMessages } from '../../locales/en/courseBeyond';
import { courseTroubleMessages } from '../../locales/en/courseTrouble';
import { EMPTY_SOLUTION, EMPTY_TASK, LESSON_VERSION, type Lesson } from '../lesson';
import type { LessonId } from './ids';
import { OUTLINES } from './outlines';

const CATALOGUES: Catalogue[] = [courseBasicsMessages, courseTroubleMessages, courseBeyondMessages];

/** Undefined for what has no words of its own: a choice or goal that can be worded from its figures. */
function wordsOf(id: LessonId, part: string): string | undefined {
  const key = `${id}.${part}`;
  const catalogue = CATALOGUES.find(({ english }) => key in english);
  return catalogue && translator(catalogue)(key);
}

export function lessonTitle(id: LessonId): string {
  return wordsOf(id, 'title') ?? id;
}

export function builtInLesson(id: LessonId): Lesson {
  const { question, task, solution, ...setting } = OUTLINES[id];
  const say = (part: string): string => wordsOf(id, part) ?? '';
  const worded = <Item extends object>(items: Item[], part: string): Item[] =>
    items.map((item, index) => {
      const text = wordsOf(id, `${part}${index + 1}`);
      return text ? { text, ...item } : item;
    });
  const hints: string[] = [];
  for (let hint; (hint = wordsOf(id, `hint${hints.length + 1}`)); ) hints.push(hint);
  return {
    lesson: LESSON_VERSION,
    title: lessonTitle(id),
    text: say('text'),
    question: {
      text: say('question'),
      ...question,
      choices: worded(question.choices, 'choice'),
      explanation: say('explanation'),
    },
    task: {
      ...EMPTY_TASK,
      ...task,
      text: say('task'),
      goals: worded(task.goals, 'goal'),
      hints,
      solution: { ...EMPTY_SOLUTION, ...solution, text: say('solution') },
    },
    ...setting,
  };
}
