import type { ControlValues } from '../scenario/edit/settings';
import type { Problem } from '../scenario/problems';
import { EMPTY_SCENARIO, type Scenario, type WorkloadId } from '../scenario/scenario';
import type { StarterId } from '../scenario/starters/ids';
import type { Frame } from '../scenario/frame';
import type { Overview } from '../scenario/overview';

export type PictureId = 'slots' | 'lanes' | 'nodes' | 'workloads';

/** What undo and redo move between, and what is saved. */
export interface Story {
  scenario: Scenario;
  /** The scenario as it was opened, which Reset goes back to. */
  origin: Scenario;
  starter?: StarterId;
}

export interface PlayerState extends Story {
  past: Story[];
  future: Story[];
  /** Counts the stories begun: by loading, opening a file or Reset. It is 0 until the first has been read. */
  stories: number;
  /** Counts the times that it has forgotten everything before its story, as it does for each lesson. */
  cleanSlates: number;
  controls: ControlValues;
  /** Why `scenario` cannot run. While there are any, `overview` and `frame` are those of the last good run. */
  problems: Problem[];
  /** The engine itself gave up on the last request, with this message (empty if the worker died). */
  failure?: string;
  /** An edit is on its way through the worker. */
  busy: boolean;
  overview?: Overview;
  /** The picture at the playhead. Its parts keep their identity for as long as they are equal. */
  frame?: Frame;
  /** The steps that were last added at the playhead, and how many older ones now come after them. */
  added?: { count: number; laterSteps: number };
  /** The workload that was asked for. `overview.focus` is the one that is shown. */
  focus?: WorkloadId;
  /** The picture that was asked for. Without it, the run decides. */
  picture?: PictureId;
  /** The id of the Pod in the inspector. */
  selectedPod?: string;
  /** Nothing on screen may give away what comes after the playhead. */
  hideFuture: boolean;
}

export const NEW_PLAYER: PlayerState = {
  scenario: EMPTY_SCENARIO,
  origin: EMPTY_SCENARIO,
  past: [],
  future: [],
  stories: 0,
  cleanSlates: 0,
  controls: {},
  problems: [],
  busy: false,
  hideFuture: false,
};

export function storyOf({ scenario, origin, starter }: Story): Story {
  return { scenario, origin, starter };
}
