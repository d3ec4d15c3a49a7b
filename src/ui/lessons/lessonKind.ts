/** How lessons and courses are opened from a link or a file, embedded and saved. */
import type { LessonDocument } from '../../lessons/lesson';
import { askLessons, lessonWorker } from '../../state/lessonClient';
import type { DocumentKind } from '../share/documentKinds';
import { lazyPart } from '../widgets/lazyPart';

export const lessonKind: DocumentKind = {
  async open(document) {
    const [{ openChecked }, checked] = await Promise.all([
      import('./place'),
      askLessons<LessonDocument>((api) => api.check(document)),
    ]);
    openChecked(checked);
  },
  Embed: lazyPart(async () => (await import('./LessonEmbed')).LessonEmbed),
  // What is shared from the page is the page's own, and so has the right shape.
  write: (document) => lessonWorker.call((api) => api.write(document as LessonDocument)),
};
