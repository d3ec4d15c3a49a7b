/** A ref for what has just taken the place of the button that was pressed, so that the keyboard is not lost. */
export function takeLostFocus(element: HTMLElement | null): void {
  if (document.hasFocus() && document.activeElement === document.body) element?.focus({ preventScroll: true });
}
