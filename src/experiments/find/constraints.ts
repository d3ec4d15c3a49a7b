/** Picks the fastest of the what-ifs that were tried, or says which constraint rules them all out. */
import type { Changes, Figures } from '../figures';

export const CONSTRAINT_IDS = ['failedRequests', 'maxPods', 'availablePercent', 'extraCpuSeconds'] as const;
export type ConstraintId = (typeof CONSTRAINT_IDS)[number];

/** `availablePercent` is a least amount, and the others are most amounts. One that is left out does not bind. */
export type Constraints = Partial<Record<ConstraintId, number>>;

export interface Tried {
  changes: Changes;
  figures: Figures;
}

export function amountOf(id: ConstraintId, figures: Figures): number {
  if (id !== 'availablePercent') return figures[id];
  return figures.desired === 0 ? 100 : (100 * figures.minAvailable) / figures.desired;
}

/** Lower is better, for every constraint. */
function cost(id: ConstraintId, amount: number): number {
  return id === 'availablePercent' ? -amount : amount;
}

export function meets(figures: Figures, constraints: Constraints): boolean {
  const holds = (id: ConstraintId): boolean => {
    const limit = constraints[id];
    return limit === undefined || cost(id, amountOf(id, figures)) <= cost(id, limit);
  };
  return figures.outcome === 'complete' && CONSTRAINT_IDS.every(holds);
}

/** Of equally fast ones the cheapest wins, and then the one that was tried first. */
function bySpeed({ figures: a }: Tried, { figures: b }: Tried): number {
  return (
    a.seconds - b.seconds ||
    a.failedRequests - b.failedRequests ||
    b.minAvailable - a.minAvailable ||
    a.maxPods - b.maxPods
  );
}

export function fastest(tried: readonly Tried[], constraints: Constraints): Tried | undefined {
  return tried.filter(({ figures }) => meets(figures, constraints)).sort(bySpeed)[0];
}

/** What giving way on one constraint buys while the others hold: each entry costs more than the last, and is faster. */
export function tradeOff(tried: readonly Tried[], constraints: Constraints, id: ConstraintId): Tried[] {
  const costOf = ({ figures }: Tried): number => cost(id, amountOf(id, figures));
  const front: Tried[] = [];
  const allowed = tried.filter(({ figures }) => meets(figures, { ...constraints, [id]: undefined }));
  for (const each of allowed.sort((a, b) => costOf(a) - costOf(b) || bySpeed(a, b))) {
    if (each.figures.seconds < (front.at(-1)?.figures.seconds ?? Infinity)) front.push(each);
  }
  return front;
}

/** Constraints that must give way together, each with the amount that would then do. */
export type WayOut = { id: ConstraintId; amount: number }[];

/** The ways out that touch the fewest constraints. There is none if no rollout completes at all. */
export function waysOut(tried: readonly Tried[], constraints: Constraints): WayOut[] {
  const groups = CONSTRAINT_IDS.filter((id) => constraints[id] !== undefined).reduce<ConstraintId[][]>(
    (smaller, id) => [...smaller, ...smaller.map((group) => [...group, id])],
    [[]],
  );
  const ways = groups.flatMap((group) => {
    const kept = { ...constraints };
    for (const id of group) delete kept[id];
    const [nearest] = group[0] ? tradeOff(tried, kept, group[0]) : [];
    return nearest ? [group.map((id) => ({ id, amount: amountOf(id, nearest.figures) }))] : [];
  });
  const fewest = Math.min(...ways.map((way) => way.length));
  return ways.filter((way) => way.length === fewest);
}
