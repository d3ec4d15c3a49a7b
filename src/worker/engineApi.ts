/**
 * What the engine worker offers, through comlink: `wrap<EngineApi>(worker)`. The worker holds runs by key, so that
 * several can play side by side. It keeps nothing that the page cannot send again, so it may be restarted at any time.
 */
import type { DraftReview, EventView, HistoryEntry, Pasted, PodDetail } from '../scenario/details';
import type { ActionPreview, ButtonAction, Edit } from '../scenario/edit/edits';
import type { ControlValues, SettingId, SettingValue } from '../scenario/edit/settings';
import type { Problem } from '../scenario/problems';
import type { Scenario, VersionId, WorkloadId } from '../scenario/scenario';
import type { FramePart } from '../scenario/frame';
import type { Overview } from '../scenario/overview';
import type { Delta } from './delta';

/** A run, and the workload in it that is looked at. Without `focus`, or if there is no such workload, it is the first. */
export interface Subject {
  key: string;
  focus?: WorkloadId;
}

export interface Moment extends Subject {
  atMs: number;
}

export interface UpdateRequest extends Subject {
  scenario: Scenario;
  /** Made in order, before the run. */
  edits?: Edit[];
  /** The playhead. The run is computed at least this far if anything still happens by then. */
  atMs?: number;
}

export type Update =
  | ({ status: 'ran'; overview: Overview } & Edited)
  /**
   * The last good run stays under the key. A slider at 0/0 has still edited `scenario`, and `controls` follow it;
   * an edit that could not be made at all (a file that does not open) hands the scenario back as it was.
   */
  | ({ status: 'refused'; problems: Problem[] } & Edited)
  /** A newer update for the key arrived during a long run. The edits were made, but not run. */
  | ({ status: 'superseded' } & Edited);

interface Edited {
  scenario: Scenario;
  controls: ControlValues;
}

export interface EngineApi {
  /** Edits a scenario and runs it. Send one at a time for a key, each with the scenario that the last one returned. */
  update(request: UpdateRequest): Promise<Update>;
  /** Stops a long update of the key early: it then answers `superseded`. */
  cancel(key: string): void;
  /** Forgets a run. */
  close(key: string): void;
  /** Fetches and warms the code that editing and rarer stories need, so that nothing waits for it later: see parts.ts. */
  preload(): Promise<void>;

  // Each of these answers undefined if the key has no run.
  /** For another focus, or with `atMs` to compute the slice around that time: see `Overview.more` and `startMs`. */
  overview(subject: Subject & { atMs?: number }): { overview: Overview; controls: ControlValues } | undefined;
  /** How the `Frame` at any time, also past the end, differs from that of the turn before, or from nothing. */
  frame(moment: Moment, parts: FramePart[], turn: number): Delta;
  /** Also undefined when the Pod does not exist at that time. */
  pod(moment: Moment, podId: string): PodDetail | undefined;
  /** The latest events in the workload's namespace, oldest first. */
  events(moment: Moment, limit?: number): EventView[] | undefined;
  /** Oldest first. */
  history(moment: Moment): HistoryEntry[] | undefined;
  /** The workload as the cluster has it, without status and server-set fields, ready to be edited and applied. */
  liveYaml(moment: Moment): string | undefined;
  /** One answer for each action: undefined where it has nothing to act on, and the button is better hidden. */
  previewActions(moment: Moment, actions: ButtonAction[]): (ActionPreview | undefined)[];

  // For the editor. These work with no run too.
  /** Checks a text, edited or not, that stands for a version. A workspace file has none. */
  reviewDraft(moment: Moment, text: string, version?: VersionId): DraftReview;
  /** Moves a slider in a draft. The text comes back unchanged if the setting does not apply to it. */
  setInText(subject: Subject, text: string, setting: SettingId, value: SettingValue): string;
  /** Says what pasted text is, given the text that is open. */
  readPaste(subject: Subject, pasted: string, openText: string): Pasted;
  /** The scenario as a readable YAML file. The `open` edit reads it back. */
  scenarioYaml(scenario: Scenario): string;
}
