import { type RefCallback, useCallback, useState } from 'react';

export interface Size {
  widthPx: number;
  heightPx: number;
  /** The pixels in one rem, which a larger screen or type size changes. */
  remPx: number;
}

export function readRemPx(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** The size of the element that gets the ref. It is zero until the element is laid out. */
export function useSize(): [RefCallback<HTMLElement>, Size] {
  const [size, setSize] = useState<Size>({ widthPx: 0, heightPx: 0, remPx: 16 });
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const measure = (): void =>
      setSize({ widthPx: element.clientWidth, heightPx: element.clientHeight, remPx: readRemPx() });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
