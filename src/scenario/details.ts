/** Answers to questions about one moment of a run, or about a text in the editor. */
import type { ControlValues } from './edit/settings';
import type { Note, Problem } from './problems';
import type { PodView } from './frame';
import type { Revision } from './overview';

export interface EventView {
  /** When it last happened. */
  atMs: number;
  type: string;
  reason: string;
  /** As kubectl writes it: `pod/web-5d9c7b8f6d-k2x9d`. */
  object: string;
  message: string;
  count: number;
}

export interface PodDetail extends PodView {
  namespace: string;
  createdAtMs: number;
  ip?: string;
  labels: Record<string, string>;
  revision?: Revision;
  conditions: { type: string; status: string; reason?: string; message?: string }[];
  containerDetails: ContainerDetail[];
  events: EventView[];
}

export interface ContainerDetail {
  name: string;
  image: string;
  init: boolean;
  ready: boolean;
  restarts: number;
  state: 'waiting' | 'running' | 'terminated';
  reason?: string;
  message?: string;
  exitCode?: number;
  /** The last lines of its present attempt. */
  logs: { atMs: number; text: string }[];
}

export interface HistoryEntry extends Revision {
  current: boolean;
  changeCause?: string;
  createdAtMs: number;
  /** Its Pod template, without the hash label, for a diff. */
  templateYaml: string;
}

/** One field that differs. Values are short, JSON-like text; a missing one means that the field is not set. */
export interface FieldChange {
  /** `deployment/web` */
  object: string;
  /** `spec.template.spec.containers[0].image`, or empty for an object that is new. */
  path: string;
  from?: string;
  to?: string;
  /** In the text that was asked about, from 1, if the field is written there. */
  line?: number;
}

export interface DraftReview {
  /** With any of these, the draft can be neither applied nor replayed. */
  problems: Problem[];
  /** What the API would refuse of it as an update at the playhead, such as a changed selector. Replay can still take it. */
  applyProblems: Problem[];
  notes: Note[];
  /** What Apply now would change: `from` is the live value at the playhead. These are the fields to mark as differing. */
  changes: FieldChange[];
  /** Applying it would change a Pod template. */
  startsRollout: boolean;
  /** The button to highlight, going by what was edited in the version. Missing if nothing was. */
  suggestion?: 'applyNow' | 'replay';
  /** The manifest settings as the draft has them. */
  controls: ControlValues;
}

export type Pasted =
  | { type: 'scenario' | 'manifest' | 'other' }
  /** `text` is the open text with the fragment merged into the focused workload. */
  | { type: 'fragment'; text: string };
