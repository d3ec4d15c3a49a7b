import { translator } from '../../locales/catalogue';
import { lessonMessages } from '../../locales/en/lessons';
import { type Course, LESSON_VERSION } from '../lesson';

const t = translator(lessonMessages);

/** The 60-minute class of docs/teaching.md. */
export function classPlan(): Course {
  return {
    course: LESSON_VERSION,
    title: t('classPlan'),
    text: '',
    lessons: ['self-healing', 'floor-and-ceiling', 'duration', 'readiness', 'pre-stop', 'bad-image', 'drill-stuck'],
  };
}
