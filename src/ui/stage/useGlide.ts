import { type RefObject, useLayoutEffect, useRef } from 'react';

const GLIDE_MS = 300;

/** When `order` changes, the children of the element that gets the ref glide to their new places. */
export function useGlide(order: string): RefObject<HTMLDivElement | null> {
  const parent = useRef<HTMLDivElement>(null);
  const tops = useRef(new WeakMap<Element, number>());
  useLayoutEffect(() => {
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    for (const child of parent.current?.querySelectorAll<HTMLElement>(':scope > [role=group]') ?? []) {
      const byPx = (tops.current.get(child) ?? child.offsetTop) - child.offsetTop;
      tops.current.set(child, child.offsetTop);
      if (byPx !== 0 && !still)
        child.animate({ translate: [`0 ${byPx}px`, '0 0'] }, { duration: GLIDE_MS, easing: 'ease-out' });
    }
  }, [order]);
  return parent;
}
