import type { ApiError } from '../kube/errors';
import { Admission } from './admission/admission';
import { ApiServer } from './api/apiServer';
import { Controllers } from './controllers';
import { Clock } from './core/clock';
import { type Process, RunningProcess } from './core/process';
import { Store } from './core/store';
import { DecisionLog } from './decisions';
import { Budgets } from './disruption/budgets';
import { EventLog } from './events/eventLog';
import { GarbageCollector } from './garbageCollector';
import { Kubelets } from './kubelet/kubelets';
import { installNamespaces } from './namespaces';
import { Traffic } from './network/traffic';
import { Nodes } from './nodes/nodes';
import { Claims } from './ownership';
import { PodTracker } from './pods/podTracker';
import { Scheduler } from './scheduler/scheduler';
import { REALISTIC, TEXTBOOK, type Timing } from './timing';
import type { World } from './world';

/** How old the cluster, and what is in it at 0 s, is. */
export const WARM_UP_MS = 600_000;

/**
 * A simulated cluster. What is created before `start()` is its initial state: it comes up at once and is Available
 * at 0 s whatever its probes and images would do. From then on everything takes its time.
 */
export class Cluster {
  readonly clock = new Clock(-WARM_UP_MS);
  readonly store = new Store(this.clock);
  readonly events = new EventLog(this.clock);
  readonly decisions = new DecisionLog(this.clock);
  readonly api = new ApiServer(this);
  readonly garbage: GarbageCollector;
  readonly admission: Admission;
  readonly pods: PodTracker;
  readonly podClaims: Claims;
  readonly revisionClaims: Claims;
  readonly nodes: Nodes;
  readonly scheduler: Scheduler;
  readonly kubelets: Kubelets;
  readonly traffic: Traffic;
  readonly budgets: Budgets;
  readonly controllers: Controllers;
  warmingUp = true;
  timing: Timing = TEXTBOOK;
  /** While this is set, a controller that makes a Pod gets it instead. */
  podRefusal: ApiError | undefined = undefined;

  constructor(readonly world: World) {
    // Watchers are told in the order in which they were made, and the later ones rely on the tracker's standings.
    this.pods = new PodTracker(this);
    this.podClaims = new Claims(this, 'Pod');
    this.revisionClaims = new Claims(this, 'ControllerRevision');
    this.garbage = new GarbageCollector(this);
    this.admission = new Admission(this);
    this.nodes = new Nodes(this);
    this.scheduler = new Scheduler(this);
    this.kubelets = new Kubelets(this);
    this.traffic = new Traffic(this);
    this.budgets = new Budgets(this);
    this.controllers = new Controllers(this);
    installNamespaces(this);
    for (let count = 0; count < world.nodes.count; count++) this.nodes.add();
  }

  start(): void {
    this.clock.runUntil(-1);
    this.warmingUp = false;
    this.timing = this.world.timing === 'textbook' ? TEXTBOOK : REALISTIC;
    this.clock.runUntil(0);
  }

  spawn(process: Process, onExit?: (exitCode: number) => void): RunningProcess {
    return new RunningProcess(this, process, onExit);
  }

  /** Drops what is needed only to look back before a time, which bounds the memory of a long run. */
  forgetBefore(atMs: number): void {
    for (const log of [this.store, this.events, this.decisions, this.traffic]) log.forgetBefore(atMs);
  }
}
