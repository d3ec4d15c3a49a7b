/** webernetes creates a Deployment and rolls it once. Arguments: replicas, warm-ups, runs. Prints the mean CPU time. */
import { setImmediate as macrotask } from 'node:timers/promises';
import { BaseImage, Cluster } from '@ngrok/webernetes';
import { deployment, nodesFor } from './manifests';
import { warmCpuMs } from './measure';

const [replicas = 100, warmUps = 0, runs = 1] = process.argv.slice(2).map(Number);

function appImage(version) {
  return class extends BaseImage {
    static imageName = 'app';
    static imageVersion = version;
    defaultCommand = ['serve'];

    async exec(context) {
      context.listenHttp(8080, async () => ({ statusCode: 200, status: 200, body: 'ok' }));
      return await context.waitUntilKilled();
    }
  };
}

async function createAndRoll() {
  const cluster = new Cluster({ nodes: nodesFor(replicas) });
  for (const version of ['1.0', '2.0']) cluster.registerImage(appImage(version));
  await cluster.init();
  cluster.pause();
  const rolledOut = async (image) => {
    const { items } = await cluster.api.appsv1.listNamespacedReplicaSet({ namespace: 'default' });
    const isNew = ({ spec }) => spec.template.spec.containers[0].image === image;
    return (
      items.some(isNew) &&
      items.every((set) => (isNew(set) ? set.status?.availableReplicas === replicas : !set.status?.replicas))
    );
  };
  for (const image of ['app:1.0', 'app:2.0']) {
    await cluster.apply([deployment({ replicas, image })]);
    while (!(await rolledOut(image))) {
      // Work that is due now may queue more, so the clock moves on only after a few quiet turns.
      for (let turn = 0; turn < 10; turn++) {
        cluster.clock.step(0);
        await macrotask();
      }
      cluster.clock.step(100);
    }
  }
  await cluster.close();
}

console.log(await warmCpuMs(createAndRoll, warmUps, runs));
process.exit(0);
