import type { Terminal } from '@xterm/xterm';

/** How many columns stay in view beside the cursor. */
const MARGIN = 6;

/**
 * For a terminal that is wider than its frame, as on a phone: the frame follows the cursor sideways, and a finger
 * scrolls the rows, which xterm leaves to the wheel. Returns how to stop.
 */
export function panWithin(frame: HTMLElement, xterm: Terminal): () => void {
  const following = xterm.onCursorMove(() => {
    const columnPx = frame.scrollWidth / xterm.cols;
    frame.scrollLeft = (xterm.buffer.active.cursorX + MARGIN) * columnPx - frame.clientWidth;
  });
  let lastY = 0;
  const onPointer = ({ type, pointerType, clientY }: PointerEvent): void => {
    if (pointerType !== 'touch') return;
    if (type === 'pointerdown') lastY = clientY;
    const rowPx = frame.clientHeight / xterm.rows;
    const rows = Math.trunc((lastY - clientY) / rowPx);
    xterm.scrollLines(rows);
    lastY -= rows * rowPx;
  };
  const stopper = new AbortController();
  frame.addEventListener('pointerdown', onPointer, stopper);
  frame.addEventListener('pointermove', onPointer, stopper);
  return () => {
    following.dispose();
    stopper.abort();
  };
}
