/** A review, as data. The page and the command line word it. */
import type { AppBehaviour } from '../../engine/world';
import type { Note } from '../../scenario/problems';
import type { Scenario, WorkloadId } from '../../scenario/scenario';
import type { Figures } from '../figures';

export const TRIAL_IDS = ['healthy', 'missingImage', 'slowStart', 'lateCrash', 'drain'] as const;
export type TrialId = (typeof TRIAL_IDS)[number];

/** What makes a trial a finding. `tooFew` and `spreads` leave less than half of the Pods working. */
export type Harm = 'failedRequests' | 'tooFew' | 'stalls' | 'missesDeadline' | 'spreads' | 'drainBlocked';

export type RemedyId =
  | 'rollingUpdate'
  | 'readinessProbe'
  | 'preStop'
  | 'startupProbe'
  | 'minReadySeconds'
  | 'deadline'
  | 'surgeFirst'
  | 'secondReplica'
  | 'addBudget'
  | 'loosenBudget'
  | 'noSurge';

/** A manifest does not say how its app behaves, so the review says what it took for granted. */
export interface Assumptions extends Pick<AppBehaviour, 'bootSeconds' | 'onSigterm' | 'drainSeconds'> {
  slowBootSeconds: number;
  /** From the start of the process, and so a few seconds after it is first Ready. */
  crashAfterSeconds: number;
  /** 0 for a workload that no Service selects. */
  requestsPerSecond: number;
  nodes: number;
  timing: Scenario['timing'];
  /** It has a preStop hook that is no plain sleep, so what the hook does is not known. */
  opaquePreStop: boolean;
  notes: Note[];
}

export interface TrialRun {
  scenario: Scenario;
  figures: Figures;
  /** The Pods of the version that was there first which are still available in the end. */
  survivors: number;
  harms: Harm[];
}

export interface Trial extends TrialRun {
  id: TrialId;
  /** For a trial with harms: the fewest remedies that were seen to end them all, and that run. */
  fix?: { remedies: RemedyId[]; run: TrialRun };
}

export interface Review {
  focus: WorkloadId;
  kind: string;
  name: string;
  /** The manifest that was reviewed. */
  text: string;
  assumed: Assumptions;
  trials: Trial[];
  /** Every trial's fix in one manifest, and the trials that it was seen to fail still. */
  allFixes?: { text: string; stillFailing: TrialId[] };
}

export function findingsOf({ trials }: Review): Trial[] {
  return trials.filter(({ harms }) => harms.length > 0);
}
