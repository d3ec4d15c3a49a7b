/** Each test goes through the ground of one published tutorial on Deployments, from an empty cluster, as its reader would. */
import { expect, test } from './fixtures';
import { stage } from './playground';
import { TerminalPage } from './terminalPage';

test.use({ viewport: { width: 1600, height: 1400 } });
test.describe.configure({ timeout: 300_000 });

let terminal: TerminalPage;

test.beforeEach(async ({ page }) => {
  terminal = new TerminalPage(page);
  await terminal.openEmptyCluster();
  await terminal.hurry();
});

const PROBE = 'readinessProbe: { httpGet: { path: /, port: 80 }, initialDelaySeconds: 2, periodSeconds: 2 }';
const ONE_AND_ONE = 'strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 1 } }';

/** A workload with one container, `app`. */
function workload(kind: string, name: string, image: string, spec: string[] = [], container: string = ''): string {
  return `apiVersion: apps/v1
kind: ${kind}
metadata: { name: ${name}, labels: { app: ${name} } }
spec:
${spec.map((line) => `  ${line}\n`).join('')}  selector: { matchLabels: { app: ${name} } }
  template:
    metadata: { labels: { app: ${name} } }
    spec:
      containers:
        - name: app
          image: ${image}
          ${container}`;
}

const save = (file: string, text: string) => terminal.run(`cat > ${file} <<'EOF'\n${text}\nEOF`);
const apply = (text: string, ...expected: RegExp[]) =>
  terminal.run(`kubectl apply -f - <<'EOF'\n${text}\nEOF`, ...expected);
const ship = (name: string, command: string, ...expected: RegExp[]) =>
  terminal.run(`${command}\nkubectl rollout status deploy/${name}`, /successfully rolled out/, ...expected);

test('a long tour: ownership, updates, stalls and strategies', async ({ page }) => {
  const spec = ['replicas: 4', 'progressDeadlineSeconds: 40', ONE_AND_ONE];
  await save('site.yaml', workload('Deployment', 'site', 'nginx:1.27', spec, PROBE));
  await ship('site', 'kubectl apply -f site.yaml', /site created/, /0 of 4 updated replicas are available/);
  await expect(stage(page).getByRole('button', { name: /^Pod / })).toHaveCount(4);
  await terminal.run(
    'kubectl get deploy site\nkubectl get rs\nkubectl get pods',
    /site +4\/4 +4 +4/,
    /site-\w+ +4 +4 +4/,
  );
  await terminal.run(
    'POD=$(kubectl get pods -o name | head -1)\nkubectl get $POD -o yaml | grep -A5 ownerRef\nkubectl get rs -o yaml | grep -A5 ownerRef',
    /kind: ReplicaSet[^]*kind: Deployment/,
  );
  await ship(
    'site',
    'kubectl scale deploy/site --replicas=6\nkubectl get rs\nkubectl scale deploy/site --replicas=4',
    /site-\w+ +6 /,
  );
  await terminal.run('kubectl rollout history deploy/site', /CHANGE-CAUSE\n1 +<none>\n\n?\$/);
  await terminal.run(`kubectl patch deploy site -p '{"spec":{"selector":{"matchLabels":{"app":"x"}}}}'`, /immutable/);
  await terminal.run(
    'kubectl label $POD app=debug --overwrite; sleep 6\nkubectl get pods -L app',
    /debug$/m,
    /( site\n[^]*){4}/,
  );

  await ship('site', 'kubectl set image deploy/site app=nginx:1.28', /2 out of 4 new replicas/);
  await terminal.run(
    'kubectl describe deploy site | tail -3',
    /Scaled down replica set \S+ from 1 to 0|combined from similar/,
  );
  await ship(
    'site',
    'kubectl rollout undo deploy/site\nkubectl annotate deploy/site kubernetes.io/change-cause=back --overwrite',
  );
  await terminal.run('kubectl rollout history deploy/site', /\n2 +<none>\n3 +back\n/);
  await terminal.run(
    `kubectl rollout pause deploy/site
kubectl set image deploy/site app=nginx:1.29
kubectl set resources deploy/site -c=app --limits=memory=80Mi
kubectl rollout status deploy/site --timeout=4s
kubectl rollout undo deploy/site`,
    /timed out waiting/,
    /cannot rollback a paused deployment/,
  );
  await ship('site', 'kubectl rollout resume deploy/site');
  await terminal.run(
    `kubectl patch deploy site -p '{"spec":{"revisionHistoryLimit":1}}'\nkubectl rollout undo deploy/site --to-revision=2`,
    /unable to find specified revision 2/,
  );

  await terminal.run(
    'kubectl set image deploy/site app=nginx:no-such-tag; sleep 9\nkubectl get pods,deploy\nkubectl rollout status deploy/site',
    /ErrImagePull|ImagePullBackOff/,
    /site +3\/4 +2 +3/,
    /exceeded its progress deadline/,
  );
  await terminal.run(
    "kubectl describe pod $(kubectl get pods | awk '/Image/ {print $1; exit}') | tail",
    /Failed to pull image/,
  );
  await ship('site', 'kubectl rollout undo deploy/site');
  await terminal.run(
    `$ kubectl patch deploy site --type=json -p='[{"op":"replace",
  "path":"/spec/template/spec/containers/0/readinessProbe/httpGet/path","value":"/no-such-page"}]'
$ sleep 10; kubectl get pods -l app=site
$ kubectl describe pods -l app=site | grep Unhealthy`,
    /0\/1 +Running/,
    /statuscode: 404/,
  );
  await ship('site', 'kubectl rollout undo deploy/site');
  await terminal.run(
    `sleep 11; kubectl patch deploy site -p '{"spec":{"minReadySeconds":10,"progressDeadlineSeconds":120}}'
kubectl set image deploy/site app=nginx:1.30; sleep 8
kubectl get deploy site   # Ready, and not yet Available`,
    /site +5\/4 +2 +3/,
  );
  await ship('site', '');
  await terminal.run(
    `kubectl patch deploy site -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
kubectl set image deploy/site app=nginx:1.31; kubectl get deploy site`,
    /site +0\/4/,
  );
});

test('the same tour goes on: a disruption budget, a DaemonSet, Jobs and a CronJob', async () => {
  await apply(workload('Deployment', 'site', 'nginx:1.27', ['replicas: 4'], PROBE));
  await ship('site', 'kubectl create pdb site --selector=app=site --min-available=3');
  await terminal.run(
    `for POD in $(kubectl get pods -o name | head -2 | cut -d/ -f2); do
  echo '{"apiVersion":"policy/v1","kind":"Eviction","metadata":{"name":"'$POD'"}}' |
    kubectl create --raw /api/v1/namespaces/default/pods/$POD/eviction -f -
done
kubectl get pdb`,
    /"status":"Success"[^]*TooManyRequests/,
    /site +3 +N\/A +0/,
  );
  await ship('site', 'kubectl set image deploy/site app=nginx:1.28');
  await apply(workload('DaemonSet', 'agent', 'alpine:3.20', [], 'command: [sleep, "3000"]'));
  await terminal.run('sleep 6; kubectl get ds', /agent +3 +3 +3 +3 +3/);
  await apply(`apiVersion: batch/v1
kind: Job
metadata: { name: doomed }
spec:
  backoffLimit: 2
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: task, image: "alpine:3.20", command: [sh, -c, "echo trying; exit 1"] }]`);
  await terminal.run(
    `kubectl create cronjob tick --image=alpine:3.20 --schedule='* * * * *' -- echo done; sleep 75
kubectl get jobs\nkubectl get pods -l job-name=doomed\nkubectl logs -l job-name=doomed`,
    /doomed +Failed/,
    /tick-\d+ +Complete/,
    /( Error [^]*){3}/,
    /(\ntrying){3}/,
  );
});

test('an essay on one rolling update: old and new side by side, a probe that holds it up, and the way back', async () => {
  await apply(workload('Deployment', 'api', 'api:v1', ['replicas: 3', ONE_AND_ONE], PROBE));
  await ship('api', 'kubectl expose deploy api --port=80');
  await terminal.run(
    'kubectl set image deployment/api app=api:v2; kubectl get pods\nfor i in $(seq 30); do curl -s api; sleep 0.5; done | sort -u',
    /Terminating/,
    /ContainerCreating/,
    /api:v1[^]*api:v2/,
  );
  await ship('api', 'kubectl rollout undo deployment/api', /rolled back/);
  await terminal.run('kubectl rollout history deployment/api\nsleep 3; curl -s api', /\n2 .*\n3 /, /api:v1/);
});

test('an exam lesson: what starts a rollout, change-cause, and revision numbers after an undo', async () => {
  await terminal.run(
    'kubectl create deployment web --image=nginx:1.27 --replicas=3 --dry-run=client -o yaml > deploy.yaml',
  );
  await ship('web', 'kubectl apply -f deploy.yaml');
  await terminal.run(
    'kubectl get deploy,rs,pods -l app=web',
    /deployment.apps\/web +3\/3[^]*replicaset.apps\/web-[^]*pod\/web-/,
  );
  await ship(
    'web',
    `# five ways to change the Pod template
kubectl set image deploy/web nginx=nginx:1.28
kubectl set env deploy/web LOG_LEVEL=debug
kubectl set resources deploy/web --limits=cpu=500m,memory=512Mi
kubectl patch deploy/web -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","image":"nginx:1.29"}]}}}}'
kubectl rollout restart deploy/web
kubectl annotate deploy/web kubernetes.io/change-cause="1.28 → 1.29" --overwrite`,
  );
  await terminal.run(
    'kubectl rollout history deploy/web\nkubectl rollout history deploy/web --revision=2',
    /\n6 +1.28 → 1.29/,
    /Image:\s+nginx:1.28/,
  );
  await ship('web', 'kubectl rollout undo deploy/web\nkubectl rollout undo deploy/web --to-revision=2');
  await terminal.run('kubectl rollout history deploy/web', /\n1 .*\n3 .*\n4 .*\n6 .*\n7 .*\n8 /);
  await terminal.run(
    'kubectl rollout pause deploy/web\nkubectl rollout resume deploy/web\nkubectl rollout status deploy/web --timeout=300s; echo $?',
    /paused[^]*resumed[^]*rolled out\n0\n/,
  );
  await terminal.run(
    'kubectl scale deploy/web --replicas=5\nkubectl describe deploy/web | grep Replicas:',
    /5 desired/,
  );
  await terminal.run('kubectl delete deploy/web; sleep 5\nkubectl get rs,pods', /No resources found/);
});

test('notes on the documentation: its example file, a tag that does not exist, and scaling to nothing', async ({
  page,
}) => {
  const name = 'nginx-deployment';
  await ship(name, `kubectl apply -f https://k8s.io/examples/controllers/${name}.yaml`);
  await terminal.run(
    '$ k get deplyment\n$ k get deployment --selector=app=nginx',
    /resource type "deplyment"/,
    /3\/3 +3 +3/,
  );
  await terminal.run(`$ k describe deploy ${name} | grep RollingUpdateStrategy`, /25% max unavailable, 25% max surge/);
  await ship(name, `kubectl set image deployment/${name} nginx=nginx:1.16.1`);
  await terminal.run(
    `$ kubectl set image deployment/${name} nginx=nginx:1.16.123\n$ sleep 15\n$ k get pod\n$ k get deployment`,
    /ErrImagePull|ImagePullBackOff/,
    /3\/3 +1 +3/,
  );
  await terminal.run(`kubectl rollout history deployment/${name} --revision=2`, /nginx:1.16.1/);
  await ship(
    name,
    `kubectl rollout undo deployment/${name} --to-revision=2\nkubectl scale deployment/${name} --replicas=10`,
  );
  await expect(stage(page).getByRole('button', { name: /^Pod / })).toHaveCount(10);
  await terminal.run(`kubectl scale deployment/${name} --replicas=0`);
  await expect(stage(page).getByRole('button', { name: /^Pod / })).toHaveCount(0);
});

test('a short course: a bare ReplicaSet, then a Deployment with each strategy', async () => {
  await apply(
    workload('ReplicaSet', 'bare', 'registry.example/web:1.0.0', ['replicas: 3']),
    /replicaset.apps\/bare created/,
  );
  await terminal.run(
    'sleep 4; kubectl delete $(kubectl get pods -o name | head -1); sleep 4\nkubectl get rs',
    /bare +3 +3 +3/,
  );
  await apply(workload('Deployment', 'web', 'registry.example/web:1.1.0', ['replicas: 3', ONE_AND_ONE]));
  await terminal.run(
    `# ship it and watch
kubectl set image deployment/web app=registry.example/web:1.2.0
kubectl rollout status deployment/web

# look back, go back, grow
kubectl rollout history deployment/web
kubectl rollout undo deployment/web
kubectl scale deployment/web --replicas=5`,
    /successfully rolled out[^]*\n2 +<none>[^]*rolled back[^]*scaled/,
  );
  await apply(
    workload('Deployment', 'web', 'registry.example/web:2.0.0', ['strategy: { type: Recreate }']),
    /configured/,
  );
  await ship('web', 'kubectl get deploy web -o jsonpath={.spec.strategy}', /\{"type":"Recreate"\}/);
});
