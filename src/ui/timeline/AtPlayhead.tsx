import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { usePlayer } from '../../state/playerContext';
import type { TimeAxis } from './timeAxis';

/** An element as wide as the axis, whose left edge follows the playhead without rendering or repainting anything. */
export function AtPlayhead({ axis, className }: { axis: TimeAxis; className: string | undefined }): ReactNode {
  const { playback } = usePlayer();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = (): void =>
      element.current?.style.setProperty('transform', `translateX(${100 * axis.toX(playback.atMs)}%)`);
    follow();
    return playback.store.subscribe(follow);
  }, [playback, axis]);
  return <div ref={element} className={className} style={{ willChange: 'transform' }} />;
}
