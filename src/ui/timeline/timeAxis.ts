import type { Span } from '../../scenario/overview';

/** A stretch of time and the part of the axis, from 0 to 1, that it takes up. */
interface Stretch extends Span {
  fromX: number;
  toX: number;
  squeezed: boolean;
}

/** Time to place and back. Idle stretches are squeezed, so that they do not squash the rest. */
export interface TimeAxis {
  startMs: number;
  endMs: number;
  stretches: Stretch[];
  toX(ms: number): number;
  toMs(x: number): number;
}

/** One idle stretch is at most this wide, and all of them together this wide, against the busy time. */
const ONE_IDLE = 0.08;
const ALL_IDLE = 0.6;
const LEAST_BUSY_MS = 10_000;

export function timeAxis(startMs: number, endMs: number, idle: readonly Span[]): TimeAxis {
  const length = (span: Span): number => span.toMs - span.fromMs;
  const gaps = idle
    .map((span) => ({ fromMs: Math.max(span.fromMs, startMs), toMs: Math.min(span.toMs, endMs) }))
    .filter((span) => length(span) > 0);
  const busyMs = gaps.reduce((left, gap) => left - length(gap), endMs - startMs);
  const idleWidth = Math.max(busyMs, LEAST_BUSY_MS) * Math.min(ONE_IDLE, ALL_IDLE / gaps.length);

  const stretches: Stretch[] = [];
  const extend = (toMs: number, squeezed: boolean): void => {
    const { toMs: fromMs, toX: fromX } = stretches.at(-1) ?? { toMs: startMs, toX: 0 };
    if (toMs > fromMs)
      stretches.push({ fromMs, toMs, fromX, toX: fromX + (squeezed ? idleWidth : toMs - fromMs), squeezed });
  };
  for (const gap of gaps.filter((span) => length(span) > idleWidth)) {
    extend(gap.fromMs, false);
    extend(gap.toMs, true);
  }
  extend(endMs, false);
  const width = stretches.at(-1)?.toX ?? 1;
  for (const stretch of stretches) Object.assign(stretch, { fromX: stretch.fromX / width, toX: stretch.toX / width });

  return {
    startMs,
    endMs,
    stretches,
    toX(ms) {
      const stretch = stretches.find(({ toMs }) => ms <= toMs);
      if (!stretch) return 1;
      return stretch.fromX + (Math.max(0, ms - stretch.fromMs) / length(stretch)) * (stretch.toX - stretch.fromX);
    },
    toMs(x) {
      const stretch = stretches.find(({ toX }) => x <= toX);
      if (!stretch) return endMs;
      return stretch.fromMs + (Math.max(0, x - stretch.fromX) / (stretch.toX - stretch.fromX)) * length(stretch);
    },
  };
}

const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600, 43_200, 86_400, 432_000];

/** Round times in the busy stretches, at least `gap` of the axis apart. */
export function axisTicks(axis: TimeAxis, gap: number): number[] {
  const ticks: number[] = [];
  for (const { fromMs, toMs, fromX, toX, squeezed } of axis.stretches) {
    const msPerGap = ((toMs - fromMs) / (toX - fromX)) * gap;
    const stepMs = 1000 * (TICK_SECONDS.find((seconds) => seconds * 1000 >= msPerGap) ?? Math.ceil(msPerGap / 1000));
    const round: number[] = [];
    for (let ms = Math.ceil(fromMs / stepMs) * stepMs; ms <= toMs && !squeezed; ms += stepMs) round.push(ms);
    // A short burst between two idle stretches has no round time in it, and is labelled with its start.
    if (round.length === 0 && !squeezed) round.push(Math.ceil(fromMs / 1000) * 1000);
    if (squeezed && toMs === axis.endMs) round.push(toMs);
    for (const ms of round) {
      const last = ticks.at(-1);
      if (last === undefined || axis.toX(ms) - axis.toX(last) >= gap * 0.999) ticks.push(ms);
    }
  }
  return ticks;
}

/** A place on the axis, for CSS. */
export function percent(x: number): string {
  return `${100 * x}%`;
}
