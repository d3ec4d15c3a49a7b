import { create } from 'zustand';

export const PRESENTED_PARTS = ['why', 'charts', 'buttons', 'controls', 'editor', 'terminal'] as const;
export type PresentedPart = (typeof PRESENTED_PARTS)[number];

interface PresenterState {
  on: boolean;
  parts: Record<PresentedPart, boolean>;
  /** Steps of larger or smaller type. */
  zoom: number;
}

export const usePresenter = create<PresenterState>(() => ({
  on: false,
  parts: { why: true, charts: true, buttons: false, controls: false, editor: false, terminal: false },
  zoom: 0,
}));

// Every size is in rem, so this scales the page. It is set before anything is drawn, because the editor measures its font once.
usePresenter.subscribe(({ on, zoom }) => {
  document.documentElement.style.fontSize = on ? `calc(max(1rem, min(1.25vw, 2.1vh)) * ${1.1 ** zoom})` : '';
});

export function showPart(part: PresentedPart, shown: boolean): void {
  // In large type there is no room for both, so the terminal takes the place of the charts, and gives it back.
  const charts = part === 'terminal' && { charts: !shown };
  usePresenter.setState(({ parts }) => ({ parts: { ...parts, ...charts, [part]: shown } }));
}

export function stopPresenting(): void {
  usePresenter.setState({ on: false });
  // What is presented next may be a lesson, which needs the charts and has a terminal of its own.
  if (usePresenter.getState().parts.terminal) showPart('terminal', false);
  if (document.fullscreenElement) void document.exitFullscreen();
}
