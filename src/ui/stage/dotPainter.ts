import { getOrAdd } from '../../engine/core/memo';
import type { PodView } from '../../scenario/frame';
import { revisionToken } from '../revisionColour';
import { readToken } from '../theme';
import { GROUP_OF_STAGE } from './podCounts';

/** Those of PodGlyph, made simple: a disc, a ring, a ring with a dot, a red diamond, and a small faint disc. */
type Shape = 'disc' | 'ring' | 'target' | 'diamond' | 'faint';

function shapeOf({ stage }: PodView): Shape {
  const group = GROUP_OF_STAGE[stage];
  if (group === 'failing' || stage === 'failed') return 'diamond';
  if (group === 'starting') return stage === 'ready' ? 'target' : 'ring';
  return group === 'available' ? 'disc' : 'faint';
}

/** Paints Pods as dots, column by column. Only slots whose look has changed are painted again. */
export class DotPainter {
  private readonly context: CanvasRenderingContext2D | null;
  /** Whole device pixels, so that clearing a cell leaves its neighbours alone. */
  private readonly cellPx: number;
  private readonly inks = new Map<string, string>();
  private looks: string[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    private readonly rows: number,
    columns: number,
    cssCellPx: number,
  ) {
    this.cellPx = Math.round(cssCellPx * devicePixelRatio);
    canvas.width = columns * this.cellPx;
    canvas.height = rows * this.cellPx;
    this.context = canvas.getContext('2d');
  }

  paint(pods: readonly PodView[], laneColour: number | undefined, selectedId: string | undefined): void {
    const { context, cellPx, looks: before } = this;
    if (!context) return;
    const looks: string[] = [];
    for (const pod of pods)
      looks[pod.slot] = `${looks[pod.slot] ?? ''}${shapeOf(pod)}${pod.colour ?? laneColour}${pod.id === selectedId}`;
    this.looks = looks;
    before.forEach((look, slot) => {
      if (look !== looks[slot]) context.clearRect(...this.cornerOf(slot), cellPx, cellPx);
    });
    for (const pod of pods) {
      if (looks[pod.slot] === before[pod.slot]) continue;
      context.save();
      context.translate(...this.cornerOf(pod.slot));
      this.paintDot(context, shapeOf(pod), revisionToken(pod.colour ?? laneColour));
      context.strokeStyle = this.ink('--text');
      const edgePx = context.lineWidth;
      if (pod.id === selectedId) context.strokeRect(edgePx / 2, edgePx / 2, cellPx - edgePx, cellPx - edgePx);
      context.restore();
    }
  }

  private paintDot(context: CanvasRenderingContext2D, shape: Shape, token: string): void {
    const { cellPx } = this;
    const half = cellPx / 2;
    const radius = half * 0.84;
    const circle = (radiusPx: number): void => {
      context.beginPath();
      context.arc(half, half, radiusPx, 0, 2 * Math.PI);
    };
    context.lineWidth = Math.max(devicePixelRatio, cellPx / 9);
    context.fillStyle = context.strokeStyle = this.ink(shape === 'diamond' ? '--bad-fill' : token);
    if (shape === 'diamond')
      return context.fill(new Path2D(`M${half} 0L${cellPx} ${half}L${half} ${cellPx}L0 ${half}`));
    if (shape === 'ring' || shape === 'target') {
      circle(radius - context.lineWidth / 2);
      context.stroke();
    }
    if (shape === 'ring') return;
    circle(radius * { disc: 1, target: 0.4, faint: 0.7 }[shape]);
    context.globalAlpha = shape === 'faint' ? 0.35 : 1;
    context.fill();
    context.globalAlpha = 1;
  }

  private cornerOf(slot: number): [x: number, y: number] {
    return [Math.floor(slot / this.rows) * this.cellPx, (slot % this.rows) * this.cellPx];
  }

  /** Reading a token makes the browser work out all styles, so each is read once. */
  private ink(token: string): string {
    return getOrAdd(this.inks, token, () => readToken(token));
  }
}
