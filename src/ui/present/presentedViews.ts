import type { ComponentType } from 'react';
import { VIEWS, type ViewId } from '../page/views';
import { lazyPart } from '../widgets/lazyPart';

/** What fills the whole page, header included, in presenter mode. Each shows a `PresentBar`. */
export const PRESENTED_VIEWS: Partial<Record<ViewId, ComponentType>> = {
  play: lazyPart(async () => (await import('./Presentation')).Presentation),
  lessons: VIEWS.lessons,
};
