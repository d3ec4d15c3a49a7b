import { type KeyboardEvent, useState } from 'react';

/** One stop of the Tab key for a grid of buttons, and the arrow keys to move within it. */
export function useRoving(
  count: number,
  columns: number,
): { current: number; setCurrent: (index: number) => void; onKeyDown: (event: KeyboardEvent<HTMLElement>) => void } {
  const [chosen, setCurrent] = useState(0);
  const current = Math.min(chosen, count - 1);
  const column = current % columns;
  const moves: Partial<Record<string, number>> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < columns - 1 ? 1 : 0,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -column,
    End: columns - 1 - column,
  };
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll<HTMLElement>('[role=button]')[current + move]?.focus();
  }
  return { current, setCurrent, onKeyDown };
}
