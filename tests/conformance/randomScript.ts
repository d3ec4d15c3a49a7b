import { mix } from '../../src/engine/core/random';

const STEPS = 6;

/**
 * Waits until no Pod is on its way in or out and nothing has changed for a second, then prints what is left.
 * Which of two reasons a rollout that stalls at its first step ends up with is a race, so they are made one.
 */
const SETTLE = `settle() {
  local before=none now
  while sleep 1; now=$(kubectl get rs,pods -o jsonpath='{range .items[*]}{.metadata.resourceVersion} {.metadata.deletionTimestamp} {.status.phase}{.status.containerStatuses[0].state.waiting.reason};{end}'); [[ $now != "$before" || $now =~ Z\\ |Pending\\;|Creating ]]; do before=$now; done
  kubectl get rs --sort-by=.spec.template.spec.containers[0].image --no-headers -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,REVISION:.metadata.annotations.deployment\\.kubernetes\\.io/revision,WANTED:.spec.replicas,READY:.status.readyReplicas' | sort
  kubectl get deploy web -o jsonpath='{.status.replicas}/{.status.updatedReplicas}/{.status.availableReplicas}/{.status.unavailableReplicas}{"\\n"}{range .status.conditions[*]}{.type}={.status} {.reason}{"\\n"}{end}' | sed s/NewReplicaSetCreated/ReplicaSetUpdated/ | sort
}`;

/** A script that takes one Deployment through changes drawn from a seed, and prints the settled state after each. */
export function randomScript(seed: number): string {
  let draws = 0;
  const pick = <T>(first: T, ...others: T[]): T =>
    [first, ...others][mix(seed, draws++) % (others.length + 1)] ?? first;
  const replicas = (): number => pick(0, 1, 2, 3, 3, 4, 5, 6, 7);
  const bound = (): string => pick('0', '1', '2', '3', '"10%"', '"25%"', '"50%"', '"100%"');
  const rollingUpdate = (): string => {
    const maxSurge = bound();
    const maxUnavailable = maxSurge === '0' ? pick('1', '2', '"10%"', '"50%"') : bound();
    return `{"type":"RollingUpdate","rollingUpdate":{"maxSurge":${maxSurge},"maxUnavailable":${maxUnavailable}}}`;
  };
  const strategy = (): string =>
    pick(rollingUpdate, rollingUpdate, rollingUpdate, () => '{"type":"Recreate","rollingUpdate":null}')();

  let toggles = 0;
  const good = (): string => `kubectl set image deploy/web app=nginx:${pick('1.26', '1.27', '1.28')}`;
  const bad = (): string => `kubectl set image deploy/web app=nginx:no-such-${pick('a', 'b')}`;
  const scale = (): string => `kubectl scale deploy web --replicas=${replicas()}`;
  const pause = (): string => `kubectl rollout ${toggles++ % 2 === 0 ? 'pause' : 'resume'} deploy/web`;
  const undo = (): string => `kubectl rollout undo deploy/web${pick('', '', ' --to-revision=1', ' --to-revision=2')}`;
  const restart = (): string => 'kubectl rollout restart deploy/web';
  const retune = (): string => `kubectl patch deploy web -p '{"spec":{"strategy":${strategy()}}}'`;

  return `# Random changes to one Deployment, from seed ${seed}.
${SETTLE}
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  replicas: ${Math.max(1, replicas())}
  revisionHistoryLimit: ${pick(1, 2, 10, 10)}
  strategy: ${strategy()}
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: app, image: "nginx:${pick('1.26', '1.26', '1.26', 'no-such-a')}" }] }
YAML
settle
${Array.from({ length: STEPS }, () => `${pick(good, bad, bad, bad, scale, scale, scale, pause, pause, undo, restart, retune)()}; settle`).join('\n')}
`;
}
