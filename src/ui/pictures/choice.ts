/** Which pictures a run has, and which of them it calls for. This is part of the first frame; the pictures are not. */
import type { Overview } from '../../scenario/overview';
import type { PictureId } from '../../state/playerState';
import { focusedWorkload } from '../focusedWorkload';

/** The kinds whose Pods each have a place of their own: a node, an ordinal, a run. */
const SLOTTED_KINDS = ['DaemonSet', 'StatefulSet', 'CronJob'];

export function focusedKind(overview: Overview): string | undefined {
  return focusedWorkload(overview)?.kind;
}

export function picturesOf(overview: Overview): PictureId[] {
  const kind = focusedKind(overview) ?? '';
  const offered: Record<PictureId, boolean> = {
    slots: SLOTTED_KINDS.includes(kind),
    lanes: kind !== 'CronJob',
    nodes: true,
    workloads: overview.workloads.length > 1,
  };
  return (['slots', 'lanes', 'nodes', 'workloads'] as const).filter((id) => offered[id]);
}

/** As in a canary or blue/green. A bare Pod that happens to match the selector is no second version. */
export function sharesService({ focus }: Overview): boolean {
  return (focus?.traffic?.backends.filter(({ workload }) => !workload.startsWith('Pod/')).length ?? 0) > 1;
}

interface Viewer {
  /** A workload was picked, so the others are of less interest. */
  picked: boolean;
  /** Nothing later than this may decide the picture. */
  knownMs: number;
}

export function fittingPicture(overview: Overview, { picked, knownMs }: Viewer): PictureId {
  const kind = focusedKind(overview) ?? '';
  const nodesMatterMs = overview.focus?.nodesMatterMs;
  if (sharesService(overview)) return 'workloads';
  if (nodesMatterMs !== undefined && nodesMatterMs <= knownMs && kind !== 'DaemonSet') return 'nodes';
  // Workloads that are made one by one in the terminal are followed one by one, and Jobs and Pods are mostly helpers.
  const together = overview.workloads.filter((each) => each.initial && each.kind !== 'Pod' && each.kind !== 'Job');
  if (!picked && together.length > 1) return 'workloads';
  return SLOTTED_KINDS.includes(kind) ? 'slots' : 'lanes';
}
