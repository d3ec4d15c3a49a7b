import { type RefObject, useEffect, useRef } from 'react';

/** A screen reader needs about this long for a decision, and hears only the latest of those that came meanwhile. */
const ANNOUNCE_EVERY_MS = 4_000;

/** Copies the source's text into a live region when it has changed, at a pace that can be listened to. */
export function useAnnouncer(): Record<'source' | 'announcer', RefObject<HTMLDivElement | null>> {
  const source = useRef<HTMLDivElement>(null);
  const announcer = useRef<HTMLDivElement>(null);
  const announcedAt = useRef(0);
  useEffect(() => {
    const timer = setTimeout(
      () => {
        const text = [...(source.current?.querySelectorAll('p') ?? [])].map((line) => line.textContent).join(' ');
        if (!announcer.current || announcer.current.textContent === text) return;
        announcer.current.textContent = text;
        announcedAt.current = performance.now();
      },
      Math.max(0, announcedAt.current + ANNOUNCE_EVERY_MS - performance.now()),
    );
    return () => clearTimeout(timer);
  });
  return { source, announcer };
}
