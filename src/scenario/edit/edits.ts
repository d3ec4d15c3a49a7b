/** Everything that can be done to a scenario, as plain data. An edit is about the focused workload. */
import type { AppRule } from '../../engine/world';
import type { Labels } from '../../kube/types';
import type { Scenario, Step, TextFile, VersionId } from '../scenario';
import type { SettingId, SettingValue } from './settings';

export type Edit =
  // What if: the same story with another value.
  /**
   * An app setting is for the images that match `image`. Without it, a fault (missing, never ready, crashes, errors) is
   * for the newest version alone and anything else for every image.
   */
  | { type: 'set'; setting: SettingId; value: SettingValue; image?: string }
  | { type: 'setApps'; apps: AppRule[] }
  | { type: 'setNodes'; nodes: Scenario['nodes'] }
  | { type: 'setTitle'; title: string }
  /** Replaces the text of one version. The initial one, if it was empty, is simply filled. */
  | { type: 'replay'; version: VersionId; text: string }
  // Do it now: a step at the playhead. Later steps are kept.
  | { type: 'act'; atMs: number; action: ButtonAction }
  | { type: 'applyNow'; atMs: number; file: TextFile }
  /** The first starts at `atMs`; one that has no `at` follows the one before. Generated names are remembered. */
  | { type: 'addSteps'; atMs: number; steps: Step[] }
  // Steps are known by their index. Those that follow a step without a time of their own move with it.
  | { type: 'moveStep'; index: number; atMs: number }
  | { type: 'deleteStep'; index: number }
  | { type: 'dropStepsAfter'; atMs: number }
  // The workspace
  | { type: 'writeFile'; file: TextFile }
  | { type: 'renameFile'; name: string; to: string }
  | { type: 'removeFile'; name: string }
  // A new story
  /** A manifest or a saved scenario, whichever it is. Opening a manifest keeps the workspace. */
  | { type: 'open'; file: TextFile };

export const VERSION_FLAVOURS = ['healthy', 'slow', 'missing', 'neverReady', 'crashing', 'erroring'] as const;
export type VersionFlavour = (typeof VERSION_FLAVOURS)[number];

/** What a button stands for. Pods and nodes are given by their name at the playhead; without one, a fitting one is picked. */
export type ButtonAction =
  | { type: 'ship'; flavour: VersionFlavour }
  | { type: 'undo'; toRevision?: number }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'restart' }
  | { type: 'scale'; replicas: number }
  | { type: 'deletePod'; pod?: string }
  /** One that is not of the newest revision, as OnDelete waits for. */
  | { type: 'deleteOldPod' }
  /** Lets a Deployment that may not lose a Pod lose one. */
  | { type: 'makeRoom' }
  | { type: 'setPartition'; partition: number }
  | { type: 'evictPod'; pod?: string }
  /** Takes away a label that its owner selects it by, so that the owner lets go of it. */
  | { type: 'relabelPod'; pod?: string }
  | { type: 'drainNode'; node?: string }
  | { type: 'cordonNode'; node?: string }
  | { type: 'uncordonNode'; node?: string }
  | { type: 'taintNode'; node: string; effect: 'NoSchedule' | 'NoExecute' }
  | { type: 'untaintNode'; node: string; key: string }
  | { type: 'failNode'; node?: string }
  | { type: 'recoverNode'; node?: string }
  | { type: 'addNode' }
  | { type: 'setLoad'; requestsPerSecond: number }
  /** Points the Service in front of the focused workload at the Pods that have these labels. */
  | { type: 'setSelector'; service: string; selector: Labels }
  | { type: 'runCronJob' }
  /** For a Job or CronJob. */
  | { type: 'suspend'; suspend: boolean };

/** What a button would do at the playhead. */
export interface ActionPreview {
  step: Step;
  /** The command line, quoted for a shell. A fault, such as a node that fails, has none. */
  command?: string;
}
