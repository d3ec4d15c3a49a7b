/** Runs one task on our engine in a process of its own, and prints what it cost as JSON. */
import { Cluster } from '../../src/engine/cluster';
import { DEFAULT_WORLD } from '../../src/engine/world';
import { runScenario } from '../../src/scenario/run/run';
import { deployment, nodesFor } from './manifests';
import { cpuMs, warmCpuMs } from './measure';

const DAY_MS = 86_400_000;

/** The same work as the peer's: from an empty cluster, in realistic timing, with the change log kept. */
function createAndRoll(shape) {
  const cluster = new Cluster({ ...DEFAULT_WORLD, nodes: { ...DEFAULT_WORLD.nodes, count: nodesFor(shape.replicas) } });
  cluster.start();
  for (const [write, image] of [
    ['create', 'app:1.0'],
    ['replace', 'app:2.0'],
  ]) {
    cluster.api[write](deployment({ ...shape, image }), { namespace: 'default' });
    while (!cluster.clock.settled) cluster.clock.runUntil(cluster.clock.nextMs);
  }
  const { updatedReplicas, availableReplicas } = cluster.api.get('Deployment', 'default', 'web').status;
  if (updatedReplicas !== shape.replicas || availableReplicas !== shape.replicas)
    throw new Error('The rollout did not finish');
  return cluster;
}

function heapMb() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

const TASKS = {
  async roll({ shape, warmUps, runs }) {
    const ms = await warmCpuMs(() => createAndRoll(shape), warmUps, runs);
    const before = heapMb();
    const kept = createAndRoll(shape);
    return { ms, mb: heapMb() - before, changes: kept.store.changes };
  },

  async story({ scenario, runs }) {
    return { ms: await warmCpuMs(() => runScenario(scenario), 1, runs) };
  },

  /** Plays a story that never settles through two days, as the page does when it is left running. */
  async days({ scenario }) {
    const run = runScenario(scenario);
    const startMs = performance.now();
    const ms = await cpuMs(() => run.reach(DAY_MS));
    const elapsedMs = performance.now() - startMs;
    const mb = heapMb();
    run.reach(2 * DAY_MS);
    return { ms, elapsedMs, mb, laterMb: heapMb() };
  },
};

const [task, options] = process.argv.slice(2);
console.log(JSON.stringify(await TASKS[task](JSON.parse(options))));
