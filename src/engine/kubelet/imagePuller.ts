import type { PodTrouble } from '../pods/podEntry';
import { BackOff } from './backOff';
import type { ContainerWorker } from './containerWorker';
import { notFoundMessage } from './images';

/** Gets a container's image onto its node, and calls back once it is there. A missing image is tried again for ever. */
export function pullImage(worker: ContainerWorker, then: () => void): void {
  const { cluster, pod, plan, timers, node } = worker;
  const { image, imagePullPolicy } = plan.container;
  if (cluster.warmingUp) node.images.add(image);
  if (node.images.has(image) && (imagePullPolicy !== 'Always' || cluster.warmingUp)) {
    cluster.events.record(pod, plan.events.present);
    return then();
  }
  if (plan.image.fault) {
    const message = `Failed to apply default image tag "${image}": couldn't parse image name "${image}": ${plan.image.fault}`;
    return refuse(worker, 'InvalidImageName', 'InspectFailed', message);
  }
  // An image that is never pulled was put on the nodes by hand, unless the rules say that it does not exist.
  if (imagePullPolicy === 'Never' && plan.app.missing) {
    const message = `Container image "${image}" is not present with pull policy of Never`;
    return refuse(worker, 'ErrImageNeverPull', 'ErrImageNeverPull', message);
  }
  if (imagePullPolicy === 'Never') {
    node.images.add(image);
    return pullImage(worker, then);
  }
  if (plan.app.missing) return failToPull(worker, new BackOff());

  cluster.events.record(pod, plan.events.pulling);
  const fullMs = cluster.timing.ideal ? 0 : Math.round(plan.app.pullSeconds * 1000);
  const tookMs = node.images.has(image) ? Math.min(fullMs, 100) : fullMs;
  timers.after(tookMs, () => {
    node.images.add(image);
    cluster.events.record(pod, plan.pulledEvent(tookMs));
    then();
  });
}

function refuse(worker: ContainerWorker, trouble: PodTrouble, reason: string, message: string): void {
  worker.warnUntil(Infinity, reason, message);
  worker.warnUntil(Infinity, 'Failed', `Error: ${trouble}`);
  worker.timers.after(worker.draw('relist'), () => worker.waitFor(trouble, message));
}

/**
 * The kubelet reports what its previous look at the Pod found, and looks every 10 to 15 s.
 * So the status swings between ErrImagePull and ImagePullBackOff, one look behind the events.
 */
function failToPull(worker: ContainerWorker, backOff: BackOff): void {
  const { cluster, pod, plan, timers } = worker;
  const { clock, events, timing } = cluster;
  const { image } = plan.container;
  const error = notFoundMessage(plan.image);
  const backingOff = `Back-off pulling image "${image}"`;
  events.record(pod, plan.events.pulling);
  events.record(pod, plan.event('Failed', `Failed to pull image "${image}": ${error}`, 'Warning'));
  events.record(pod, plan.event('Failed', 'Error: ErrImagePull', 'Warning'));

  const reportsAtMs = clock.nowMs + worker.draw(backOff.delayMs === 0 ? 'relist' : 'kubeletRetry');
  backOff.raise(clock.nowMs);
  const routine = backOff.isRoutine || undefined;
  const backsOffAtMs = reportsAtMs + (timing.ideal ? 1000 : worker.draw('kubeletRetry'));
  const retriesAtMs = worker.lookAfter(backsOffAtMs, backOff.endsAtMs(clock.nowMs));
  worker.warnUntil(retriesAtMs - 1, 'BackOff', backingOff, reportsAtMs, 'Normal');
  worker.warnUntil(retriesAtMs - 1, 'Failed', 'Error: ImagePullBackOff', reportsAtMs);
  timers.at(reportsAtMs, () => worker.waitFor('ErrImagePull', error), routine);
  timers.at(backsOffAtMs, () => worker.waitFor('ImagePullBackOff', `${backingOff}: ErrImagePull: ${error}`), routine);
  timers.at(retriesAtMs, () => failToPull(worker, backOff), true);
}
