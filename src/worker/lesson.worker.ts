import { expose } from 'comlink';
import { LESSON_API } from '../lessons/lessonApi';

expose(LESSON_API);
